import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../store/database.js';
import { probeWrites } from '../store/probe.js';

const PROBE_WITHIN_MS = 1500;

export interface Health {
  /** Every shard is connected. */
  readonly gateway: boolean;
  /** It takes a write. */
  readonly database: boolean;
}

export const isHealthy = ({ gateway, database }: Health): boolean => gateway && database;

export async function checkHealth(database: Database, isConnected: boolean): Promise<Health> {
  const probe = probeWrites(database).then(
    () => true,
    () => false,
  );
  return { gateway: isConnected, database: await Promise.race([probe, sleep(PROBE_WITHIN_MS, false)]) };
}
