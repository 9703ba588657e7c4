import { createHash, randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { extname } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Command } from './command-schema.js';
import type { Attachment, Channel, Message, Server, Upload, User } from './model.js';

const DISCORD_EPOCH = 1_420_070_400_000;
const MAX_MESSAGES = 30_000;
const MAX_STORED_BYTES = 64 * 2 ** 20;
const MAX_LOG_ENTRIES = 10_000;

const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
};

export interface SeenRequest {
  readonly method: string;
  /** Without the API prefix and the query. */
  readonly path: string;
  /** The JSON that it carried. */
  readonly body?: unknown;
  /** The channel in its path, or that of the interaction whose token it uses. */
  readonly channelId?: string;
}

export interface LoggedRequest extends SeenRequest {
  /** 0 where a fault left it unanswered. */
  readonly status: number;
  /** When it took effect, or was turned away. */
  readonly at: number;
}

/** What the owner has set in the Developer Portal. */
export interface Application {
  /** Whether people may install it for themselves. They may by default. */
  readonly userInstalls: boolean;
  /** Turning Activities on makes the Entry Point command. */
  readonly activities: boolean;
  /** While it is set, no interaction comes over the gateway. The stand-in never calls it. */
  readonly interactionsEndpointUrl: string | null;
  readonly requireCodeGrant: boolean;
}

interface Events {
  message: [message: Message];
  messageDeleted: [message: Message];
  /** A channel was made, changed or deleted. */
  channel: [channel: Channel];
  commands: [];
  /** The bot has acknowledged a tap on this message. */
  acknowledged: [message: Message, by: User];
  request: [request: LoggedRequest];
}

/** An id that is the same on every run, for what the bot's data file may remember. */
export function stableId(key: string): string {
  return String((1n << 59n) | (createHash('sha256').update(key).digest().readBigUInt64BE() >> 5n));
}

/** The application has the same id as its bot. */
export const BOT: User = { id: stableId('bot'), name: 'Gomoku', bot: true, manager: false, locale: 'en-US' };

/** Appends to a log, dropping its older half when it is full. */
export function record<Entry>(log: Entry[], entry: Entry): void {
  if (log.push(entry) > MAX_LOG_ENTRIES) log.splice(0, MAX_LOG_ENTRIES / 2);
}

/** By attachment id. */
function fileCache(maxSize: number): LRUCache<string, { attachment: Attachment; data: Buffer }> {
  return new LRUCache({ maxSize, sizeCalculation: ({ data }) => data.length + 1024 });
}

/** Everything that Discord would know. The least recently used messages and files are forgotten. */
export class State extends EventEmitter<Events> {
  readonly bot = BOT;
  readonly token = `${Buffer.from(this.bot.id).toString('base64url')}.tryout.${randomBytes(28).toString('base64url')}`;
  readonly clientSecret = randomBytes(24).toString('base64url');
  readonly users = new Map<string, User>([[this.bot.id, this.bot]]);
  readonly servers = new Map<string, Server>();
  readonly channels = new Map<string, Channel>();
  /** By server id, or under `global`. */
  readonly commands = new Map<string, Command[]>();
  readonly messages = new LRUCache<string, Message>({
    max: MAX_MESSAGES,
    noDisposeOnSet: true,
    dispose: (message) => message.channel.messageIds.delete(message.id),
  });
  readonly files = fileCache(MAX_STORED_BYTES);
  /** Those of messages since changed or deleted. They are served a while longer, since a page may be loading one. */
  readonly retiredFiles = fileCache(MAX_STORED_BYTES / 4);
  readonly requests: LoggedRequest[] = [];
  readonly violations: string[] = [];
  /** How far the clock is ahead of the real one. */
  skippedMs = 0;
  private lastId = 0n;

  constructor(
    readonly origin: string,
    readonly application: Application,
  ) {
    super();
    this.setMaxListeners(0);
  }

  now(): number {
    return Date.now() + this.skippedMs;
  }

  newId(): string {
    const fromClock = BigInt(this.now() - DISCORD_EPOCH) << 22n;
    this.lastId = fromClock > this.lastId ? fromClock : this.lastId + 1n;
    return String(this.lastId);
  }

  store(channel: Channel, upload: Upload, description?: string): Attachment {
    const id = this.newId();
    const name = upload.name.replace(/[^\p{L}\p{N}._-]/gu, '_');
    const contentType = CONTENT_TYPES[extname(name).toLowerCase()] ?? 'application/octet-stream';
    const url = `${this.origin}/attachments/${channel.id}/${id}/${encodeURIComponent(name)}`;
    const attachment = { id, name, size: upload.data.length, contentType, url, description };
    this.files.set(id, { attachment, data: upload.data });
    return attachment;
  }

  retire(attachmentId: string): void {
    this.retiredFiles.set(attachmentId, this.files.peek(attachmentId));
    this.files.delete(attachmentId);
  }

  /** Adds a message, or a new version of one. */
  publish(message: Message): Message {
    const { channel, id } = message;
    if (!message.onlyFor && !channel.messageIds.has(id)) channel.lastMessageId = id;
    channel.messageIds.add(id);
    this.messages.set(id, message);
    this.emit('message', message);
    return message;
  }

  deleteMessage(id: string): void {
    const message = this.messages.get(id);
    if (!message) return;
    this.messages.delete(id);
    for (const attachment of message.attachments) this.retire(attachment.id);
    this.emit('messageDeleted', message);
  }

  messagesIn(channel: Channel): Message[] {
    return [...channel.messageIds].flatMap((id) => this.messages.peek(id) ?? []);
  }
}
