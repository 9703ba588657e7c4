import {
  type APIInteraction,
  ApplicationCommandType,
  type APIApplicationCommandAutocompleteInteraction as Autocomplete,
  InteractionResponseType,
  InteractionType,
  type REST,
  RESTJSONErrorCodes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { App } from '../app/app.js';
import { showOwed } from '../app/display.js';
import { startPenaltyTime } from '../app/penalties.js';
import { Redraws } from '../app/redraws.js';
import { profilesOf } from '../app/settings.js';
import { wordsIn } from '../i18n/index.js';
import { DAY } from '../match/index.js';
import { isRefusal } from '../rules/index.js';
import { type Answer, privately } from './answer.js';
import { type Call, callOf, localeOf, placeOf, userOf } from './call.js';
import type { Command, Reaction, Suggestion, Tap } from './command.js';
import { deliver } from './deliver.js';
import { type Message, readTapId } from './message.js';
import { Options } from './options.js';
import type { RecentTokens } from './tokens.js';
import { penaltyPrompt } from './views/notices.js';
import { describeRefusal } from './views/refusal.js';
import { isPermanent, Webhook } from './wire.js';

/** Discord allows 3 s from its own end, which leaves this much for us. */
const ANSWER_WITHIN_MS = 2200;
const MOST_SUGGESTIONS = 25;
const LONGEST_SUGGESTION = 100;

/** Null if `work` takes too long. It goes on all the same. */
async function inTime<T>(work: Promise<T>): Promise<T | null> {
  let timer: NodeJS.Timeout | undefined;
  try {
    return await Promise.race([
      work,
      new Promise<null>((resolve) => (timer = setTimeout(resolve, ANSWER_WITHIN_MS, null))),
    ]);
  } finally {
    clearTimeout(timer);
  }
}

interface Route {
  readonly command?: Command;
  handle(call: Call): Promise<Reaction>;
}

/** Finds each interaction's handler and sends its answer. Every error on the way ends here. */
export class Router {
  readonly #app: App;
  readonly #rest: REST;
  readonly #tokens: RecentTokens;
  readonly #commands: ReadonlyMap<string, Command>;
  readonly #taps = new Map<string, { command: Command; tap: Tap }>();
  readonly #names = new LRUCache<string, string>({ max: 5000, ttl: DAY });
  readonly #redraws: Redraws;
  readonly #underWay = new Set<Promise<void>>();

  constructor(app: App, commands: readonly Command[], rest: REST, tokens: RecentTokens) {
    this.#app = app;
    this.#rest = rest;
    this.#tokens = tokens;
    this.#redraws = new Redraws(app);
    this.#commands = new Map(commands.map((command) => [command.name, command]));
    for (const command of commands) {
      for (const [verb, tap] of Object.entries(command.taps ?? {})) {
        if (this.#taps.has(verb)) throw new Error(`Two commands handle the verb ${verb}`);
        this.#taps.set(verb, { command, tap });
      }
    }
  }

  receive(interaction: APIInteraction): void {
    const isTyping = interaction.type === InteractionType.ApplicationCommandAutocomplete;
    const handling = (isTyping ? this.#suggest(interaction) : this.#answer(interaction))
      .catch((err: unknown) => {
        // Only a malformed request is our bug. What was committed and not shown is left to its job.
        const isBug = isPermanent(err) && err.code === RESTJSONErrorCodes.InvalidFormBodyOrContentType;
        this.#app.log[isBug ? 'error' : 'warn']({ err }, 'could not finish an interaction');
      })
      .finally(() => this.#underWay.delete(handling));
    this.#underWay.add(handling);
  }

  /** Resolves once the interactions under way have been answered. */
  async drain(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  async #callOf(interaction: APIInteraction): Promise<Call> {
    const user = userOf(interaction);
    this.#names.set(user.id, user.global_name ?? user.username);
    const [profile] = await profilesOf(this.#app, [user.id]);
    return callOf(this.#app, interaction, profile, (id) => this.#names.get(id));
  }

  async #suggest(interaction: Autocomplete): Promise<void> {
    const options = new Options(interaction.data as ConstructorParameters<typeof Options>[0]);
    const focused = options.focused ?? '';
    const suggest = this.#commands.get(interaction.data.name)?.suggest?.[focused];
    const work = this.#callOf(interaction)
      .then((call) => suggest?.(call, options.string(focused) ?? '', options))
      .catch((err: unknown): Suggestion[] => {
        this.#app.log.error({ err }, 'could not make suggestions');
        return [];
      });
    const choices = ((await inTime(work)) ?? [])
      .filter(({ value }) => value !== '' && value.length <= LONGEST_SUGGESTION)
      .slice(0, MOST_SUGGESTIONS)
      .map(({ name, value }) => ({ name: clip(name), value }));
    await new Webhook(this.#rest, interaction).respond(InteractionResponseType.ApplicationCommandAutocompleteResult, {
      body: { choices },
    });
  }

  #route(interaction: APIInteraction): Route {
    if (interaction.type === InteractionType.MessageComponent || interaction.type === InteractionType.ModalSubmit) {
      const [verb, ...args] = readTapId(interaction.data.custom_id);
      const { command, tap } = this.#taps.get(verb) ?? {};
      return { command, handle: async (call) => tap?.(call, args) ?? { refused: 'unknown-button' } };
    }
    const data = interaction.type === InteractionType.ApplicationCommand ? interaction.data : undefined;
    const command = data && this.#commands.get(data.name);
    return {
      command,
      handle: async (call) => {
        if (!command || data.type !== ApplicationCommandType.ChatInput) return { refused: 'unknown-command' };
        if (command.needs && !call.serverId) return { refused: 'needs-server' };
        if (command.needs === 'manager' && !call.isManager) return { refused: 'needs-manager' };
        return command.run(call, new Options(data));
      },
    };
  }

  async #answer(interaction: APIInteraction): Promise<void> {
    const { log } = this.#app;
    const { command, handle } = this.#route(interaction);
    const webhook = new Webhook(this.#rest, interaction);
    const place = placeOf(interaction);
    let call: Call | undefined;

    const trouble = (kind: 'unconfirmed' | 'failed'): Message => ({
      content: (call?.words ?? wordsIn(localeOf(interaction))).trouble[kind],
    });
    const failure = (err: unknown): Message => {
      log.error({ err, command: command?.name }, 'a handler failed');
      return trouble(command?.playsMoves ? 'unconfirmed' : 'failed');
    };
    const redraw = (): void => {
      if (command?.playsMoves) this.#redraws.add({ userId: userOf(interaction).id, place });
    };
    const work = (async (): Promise<Answer> => {
      call = await this.#callOf(interaction);
      const reaction = await handle(call);
      return isRefusal(reaction) ? privately({ content: describeRefusal(call.words, reaction) }) : reaction;
    })().catch((err: unknown) => {
      redraw();
      return privately(failure(err));
    });

    const delivery = inTime(work).then((answer) => {
      if (!answer) {
        log.warn({ command: command?.name }, 'a handler was too slow to be confirmed');
        void work.then(redraw);
      }
      return deliver(webhook, this.#tokens, answer ?? privately(trouble('unconfirmed')), failure);
    });
    this.#tokens.byChannel.set(place.channelId, { webhook, place, answered: delivery.then(ignore, ignore) });
    await (await delivery)?.();

    if (call?.profile.penalty?.dueAt === null) {
      const dueAt = await startPenaltyTime(this.#app, call.userId, call.profile.penalty.matchId);
      if (dueAt) await webhook.followUp(penaltyPrompt(call.words, call.profile.penalty.matchId, dueAt), true);
    }
    await showOwed(this.#app, place.channelId);
  }
}

function ignore(): void {}

function clip(text: string): string {
  return text.length <= LONGEST_SUGGESTION
    ? text
    : `${text.slice(0, LONGEST_SUGGESTION - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
