/** One line of the report. Where something is broken, it says what mends it. */
export interface Finding {
  readonly topic: string;
  /** `skip` follows from another line's `FIX`. */
  readonly verdict: 'ok' | 'FIX' | 'skip';
  readonly text: string;
}

export const ok = (topic: string, text: string): Finding => ({ topic, verdict: 'ok', text });
export const fix = (topic: string, text: string): Finding => ({ topic, verdict: 'FIX', text });
export const skip = (topic: string, text: string): Finding => ({ topic, verdict: 'skip', text });
