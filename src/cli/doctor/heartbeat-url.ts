import { requestHeartbeatUrl } from '../heartbeat-url.js';
import { type Finding, fix, ok } from './finding.js';

const TOPIC = 'Heartbeat';

export async function checkHeartbeatUrl(url: string | undefined): Promise<Finding> {
  if (!url) return ok(TOPIC, 'None is sent. To be told when the bot stops, set HEARTBEAT_URL.');
  const reason = await requestHeartbeatUrl(url);
  return reason
    ? fix(
        TOPIC,
        `The request to HEARTBEAT_URL failed (${reason}). Copy the address from your monitor again, and check the network.`,
      )
    : ok(TOPIC, 'HEARTBEAT_URL answers. Your monitor will count this check as one sign of life.');
}
