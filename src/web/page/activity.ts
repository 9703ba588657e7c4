import { DiscordSDK } from '@discord/embedded-app-sdk';
import type { Credentials } from './credentials.js';

/** The SDK has no timeouts, and never becomes ready in a frame that was reloaded. */
const READY_MS = 15_000;

export async function byActivity(): Promise<Credentials> {
  const clientId = document.querySelector<HTMLMetaElement>('meta[name=discord-application]')?.content ?? '';
  const sdk = new DiscordSDK(clientId, { disableConsoleLogOverride: true });
  await new Promise((resolve, reject) => {
    sdk.ready().then(resolve, reject);
    setTimeout(reject, READY_MS);
  });
  let secret: string | null = null;
  let asking: Promise<{ code: string }> | null = null;
  return {
    async greeting() {
      if (secret) return { type: 'hello', secret };
      // Sockets time out while the person reads Discord's request for consent, which must not be shown again.
      asking ??= sdk.commands
        .authorize({ client_id: clientId, response_type: 'code', prompt: 'none', scope: ['identify'] })
        .finally(() => {
          asking = null;
        });
      return { type: 'activity', code: (await asking).code, instanceId: sdk.instanceId };
    },
    keep(given) {
      secret = given;
    },
    identified(accessToken) {
      // Discord's client wants this, but the game needs nothing that it unlocks.
      sdk.commands.authenticate({ access_token: accessToken }).catch(() => {});
    },
  };
}
