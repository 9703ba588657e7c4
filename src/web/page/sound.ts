/** Each note is a pitch in hertz, when it starts and how long it rings, in seconds. */
const SOUNDS = {
  stone: [
    [1900, 0, 0.025],
    [620, 0, 0.06],
    [210, 0, 0.09],
  ],
  offer: [
    [660, 0, 0.15],
    [880, 0.1, 0.25],
  ],
  lowTime: [
    [990, 0, 0.12],
    [990, 0.18, 0.12],
  ],
  end: [
    [523, 0.1, 0.4],
    [659, 0.22, 0.4],
    [784, 0.34, 0.7],
  ],
} as const;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

/** Browsers allow sound only once the person has touched the page. */
export function allowSound(): void {
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

export function playSound(sound: Sound): void {
  if (audio?.state !== 'running') return;
  for (const [frequency, delay, length] of SOUNDS[sound]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
