import {
  type APIInteraction,
  type APIApplicationCommandAutocompleteInteraction as Autocomplete,
  InteractionResponseType,
  InteractionType,
  type REST,
  RESTJSONErrorCodes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { App } from '../../app/app.js';
import { showOwed } from '../../app/display.js';
import { startPenaltyTime } from '../../app/people/penalties.js';
import { profilesOf } from '../../app/people/settings.js';
import { type Catalogue, wordsIn } from '../../i18n/index.js';
import { DAY } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { Redraws } from '../play/redraws.js';
import { penaltyPrompt } from '../play/views/notices.js';
import type { RecentTokens } from '../posting/tokens.js';
import { type Answer, privately } from './answer.js';
import { type Call, callOf, localeOf, placeOf, userOf } from './call.js';
import type { Command } from './command.js';
import { deliver, type Wording } from './deliver.js';
import { Handlers } from './handlers.js';
import { CommandOptions } from './options.js';
import { describeRefusal } from './refusal.js';
import { isPermanent, Webhook } from './webhook.js';

/** Discord allows 3 s from its own end, which leaves this much for us. */
const ANSWER_WITHIN_MS = 2200;

type Outcome = 'answered' | 'refused' | 'failed' | 'late';
export type Observer = (command: string, outcome: Outcome, ms: number) => void;

/** Null if `work` takes too long. It goes on all the same. */
async function inTime<T>(work: Promise<T>): Promise<T | null> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<null>((resolve) => {
    timer = setTimeout(resolve, ANSWER_WITHIN_MS, null);
  });
  try {
    return await Promise.race([work, timeout]);
  } finally {
    clearTimeout(timer);
  }
}

/** Answers every interaction in time, whatever its handler does. Every error on the way ends here. */
export class Router {
  observe: Observer | undefined;
  readonly #app: App;
  readonly #handlers: Handlers;
  readonly #rest: REST;
  readonly #tokens: RecentTokens;
  readonly #names = new LRUCache<string, string>({ max: 5000, ttl: DAY });
  readonly #redraws: Redraws;
  readonly #underWay = new Set<Promise<void>>();

  constructor(app: App, commands: readonly Command[], rest: REST, tokens: RecentTokens) {
    this.#app = app;
    this.#handlers = new Handlers(commands);
    this.#rest = rest;
    this.#tokens = tokens;
    this.#redraws = new Redraws(app);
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
    const options = new CommandOptions(interaction.data as ConstructorParameters<typeof CommandOptions>[0]);
    const work = this.#callOf(interaction)
      .then((call) => this.#handlers.suggest(call, interaction.data.name, options))
      .catch((err: unknown) => this.#app.log.error({ err }, 'could not make suggestions'));
    const body = { choices: (await inTime(work)) ?? [] };
    await new Webhook(this.#rest, interaction).respond(InteractionResponseType.ApplicationCommandAutocompleteResult, {
      body,
    });
  }

  async #answer(interaction: APIInteraction): Promise<void> {
    const webhook = new Webhook(this.#rest, interaction);
    const place = placeOf(interaction);
    const decision = this.#decide(interaction);
    const delivery = decision.then(({ answer, wording }) => deliver(webhook, this.#tokens, answer, wording));
    this.#tokens.byChannel.set(place.channelId, { webhook, place, answered: delivery.then(ignore, ignore) });
    await (await delivery)?.();

    const { call } = await decision;
    const penalty = call?.profile.penalty;
    if (call && penalty?.dueAt === null) {
      const dueAt = await startPenaltyTime(this.#app, call.userId, penalty.matchId);
      if (dueAt) await webhook.followUp(penaltyPrompt(call.words, penalty.matchId, dueAt), true);
    }
    await showOwed(this.#app, place.channelId);
  }

  /** Never rejects. */
  async #decide(interaction: APIInteraction): Promise<{ answer: Answer; call?: Call; wording: Wording }> {
    const { log } = this.#app;
    const startedAt = performance.now();
    const { command, handle } = this.#handlers.find(interaction);
    let call: Call | undefined;

    // Without the database there is no call, and no setting to override Discord's language.
    const words = (): Catalogue => call?.words ?? wordsIn(localeOf(interaction));
    const wording: Wording = {
      refusal: (refusal) => ({ content: describeRefusal(words(), refusal) }),
      hidden: () => ({ content: words().trouble.hidden }),
      failure(err) {
        log.error({ err, command: command?.name }, 'a handler failed');
        return { content: words().trouble[command?.playsMoves ? 'unconfirmed' : 'failed'] };
      },
    };
    const work = (async (): Promise<[Outcome, Answer]> => {
      call = await this.#callOf(interaction);
      const reaction = await handle(call);
      return isRefusal(reaction) ? ['refused', privately(wording.refusal(reaction))] : ['answered', reaction];
    })().catch((err: unknown): [Outcome, Answer] => ['failed', privately(wording.failure(err))]);

    const [outcome, answer] = (await inTime(work)) ?? ['late', privately({ content: words().trouble.unconfirmed })];
    if (outcome === 'late') log.warn({ command: command?.name }, 'a handler was too slow to be confirmed');
    if (command?.playsMoves && (outcome === 'late' || outcome === 'failed')) {
      void work.then(() => this.#redraws.add({ userId: userOf(interaction).id, place: placeOf(interaction) }));
    }
    this.observe?.(command?.name ?? 'unknown', outcome, performance.now() - startedAt);
    return { answer, call, wording };
  }
}

function ignore(): void {}
