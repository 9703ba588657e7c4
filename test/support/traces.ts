import type { Chat, Reply, StandIn } from '../../src/tryout/index.js';

function gist(body): string {
  const text = JSON.stringify(body ?? '');
  const labels = [...text.matchAll(/"label":"([^"]+)"/g)].map(([, label]) => label);
  const parts = [
    body?.type && `type ${body.type}`,
    (body?.data?.flags ?? body?.flags) & 64 && 'private',
    /· (move \d+)/.exec(text)?.[1] ?? /"content":"([^"]{1,60})/.exec(text)?.[1],
    text.includes('thinking') && 'thinking',
    labels.length > 0 && `[${labels[0]}…${labels.at(-1)}]`,
    body?.nonce && `nonce ${body.nonce}`,
  ];
  return parts.filter(Boolean).join(', ');
}

/** What people and the bot did in each channel, in the order that it took effect, to explain a failure. */
export class Traces {
  private readonly lines: { channelId?: string; at: number; text: string }[] = [];

  constructor(private readonly driver: StandIn['driver']) {
    driver.onRequest(({ method, path, status, body, channelId = '' }) => {
      const route = path.replace(/^\/(interactions|webhooks)\/\d+\/(\w{4})[^/]*/, '/$1/$2');
      this.note(channelId, `  ${method} ${route} ${status || 'lost'} ${gist(body)}`);
    });
    driver.onMessage((message) => message.private || this.note(message.channelId, `  (message ${message.id})`));
  }

  noteEverywhere(text: string): void {
    this.note(undefined, text);
  }

  /** Notes an act and what came of it. Never rejects. */
  async follow({ id }: Chat, name: string, reply: Promise<Reply>): Promise<void> {
    this.note(id, name);
    await reply.catch((error) => this.note(id, `${name} failed: ${error.message.slice(0, 50)}`));
  }

  of(channel: Chat, latest = 200): string {
    const ids = [undefined, channel.id, ...channel.threads().map(({ id }) => id)];
    const lines = this.lines.filter(({ channelId }) => ids.includes(channelId)).slice(-latest);
    return lines.map(({ at, text }) => `${String(at - lines[0].at).padStart(6)} ${text}`).join('\n');
  }

  private note(channelId: string | undefined, text: string): void {
    this.lines.push({ channelId, at: this.driver.now(), text });
  }
}
