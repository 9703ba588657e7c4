// Whoever has the address can silence the host's alarm, so no message holds it, nor an error's own words.
import { unescape as percentDecoded } from 'node:querystring';
import type { App } from '../app/app.js';
import type { Cancel } from '../app/clock.js';
import { type Health, isHealthy } from './health.js';

const EVERY_MS = 60_000;
const ANSWER_WITHIN_MS = 10_000;

/** Resolves to why the request failed, or to null. */
export async function requestHeartbeatUrl(address: string): Promise<string | null> {
  const url = new URL(address);
  // fetch refuses an address that holds a password.
  const login = Buffer.from(percentDecoded(`${url.username}:${url.password}`)).toString('base64');
  const headers = url.username ? { authorization: `Basic ${login}` } : undefined;
  url.username = '';
  url.password = '';
  try {
    const response = await fetch(url, { headers, signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
    await response.body?.cancel();
    return response.ok ? null : `status ${response.status}`;
  } catch (error) {
    const { name, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    return name === 'TimeoutError' ? 'no answer' : (cause?.code ?? 'no connection');
  }
}

/** Tells a monitor that all is well, now and every minute. Its silence is the alarm. */
export function keepRequesting(url: string, { clock, log }: App, health: () => Promise<Health>): Cancel {
  let isFailing = false;
  async function request(): Promise<void> {
    if (!isHealthy(await health())) return;
    const reason = await requestHeartbeatUrl(url);
    if (reason && !isFailing) log.warn({ reason }, 'the request to HEARTBEAT_URL failed. Trying again every minute');
    if (!reason && isFailing) log.info('HEARTBEAT_URL answers again');
    isFailing = reason !== null;
  }
  void request();
  return clock.every(EVERY_MS, request);
}
