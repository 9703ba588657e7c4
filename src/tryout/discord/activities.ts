// An Activity's instances, and the OAuth2 exchange by which its server learns who is playing.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { ApiRequest, Endpoints } from './endpoints.js';
import { ApiError } from './errors.js';
import type { Channel, User } from './model.js';
import type { State } from './state.js';

const TOKEN_SECONDS = 604_800;

const tokenForm = z
  .object({ client_id: z.string(), client_secret: z.string(), grant_type: z.string(), code: z.string() })
  .partial();

interface Instance {
  readonly id: string;
  readonly launchId: string;
  readonly channel: Channel;
  readonly users: Set<User>;
}

export class Activities {
  /** A channel's instance is shared until everyone has left it. */
  private readonly instances = new Map<Channel, Instance>();
  private readonly codes = new Map<string, User>();
  private readonly bearers = new Map<string, User>();

  constructor(private readonly state: State) {}

  /** Returns the instance's id. */
  join(user: User, channel: Channel): string {
    if (!this.state.application.activities) throw new ApiError('noActivities');
    const launchId = this.state.newId();
    const instance = this.instances.get(channel) ?? {
      id: `i-${launchId}-${channel.id}`,
      launchId,
      channel,
      users: new Set(),
    };
    this.instances.set(channel, instance);
    instance.users.add(user);
    return instance.id;
  }

  leave(user: User, channel: Channel): void {
    const users = this.instances.get(channel)?.users;
    users?.delete(user);
    if (users?.size === 0) this.instances.delete(channel);
  }

  /** A code that can be exchanged once. */
  authorize(user: User): string {
    const code = randomUUID();
    this.codes.set(code, user);
    return code;
  }

  bearerOf(authorization = ''): User | undefined {
    return this.bearers.get(authorization);
  }

  endpoints(): Endpoints {
    return {
      'POST /oauth2/token': (request) => this.exchange(request),
      'GET /applications/*/activity-instances/*': ({ params: [applicationId, id] }) => {
        const instance = [...this.instances.values()].find((it) => it.id === id);
        if (!instance || applicationId !== this.state.bot.id) throw new ApiError('notFound');
        const { channel, launchId, users } = instance;
        const kind = channel.server ? 'gc' : 'pc';
        return {
          application_id: applicationId,
          instance_id: id,
          launch_id: launchId,
          location: { id: `${kind}-${channel.id}`, kind, channel_id: channel.id, guild_id: channel.server?.id },
          users: [...users].map((user) => user.id),
        };
      },
    };
  }

  private exchange({ json, headers }: ApiRequest): object {
    const isForm = headers['content-type']?.startsWith('application/x-www-form-urlencoded');
    const form = isForm ? tokenForm.parse(json) : {};
    const basic = /^Basic (.+)/.exec(headers.authorization ?? '')?.[1];
    const client = basic ? Buffer.from(basic, 'base64').toString() : `${form.client_id}:${form.client_secret}`;
    if (client !== `${this.state.bot.id}:${this.state.clientSecret}`) throw new ApiError('invalidClient');
    const user = this.codes.get(form.code ?? '');
    if (!user || form.grant_type !== 'authorization_code') throw new ApiError('invalidGrant');
    this.codes.delete(form.code ?? '');
    const token = randomUUID();
    this.bearers.set(`Bearer ${token}`, user);
    return {
      token_type: 'Bearer',
      access_token: token,
      expires_in: TOKEN_SECONDS,
      refresh_token: randomUUID(),
      scope: 'identify',
    };
  }
}
