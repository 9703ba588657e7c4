import {
  type APIInteraction,
  type APIApplicationCommandAutocompleteInteraction as Autocomplete,
  InteractionResponseType,
  InteractionType,
} from 'discord.js';
import type { App } from '../../app/app.js';
import { inTime } from '../../app/in-time.js';
import { startPenaltyTime } from '../../app/people/penalties.js';
import { type Catalogue, wordsIn } from '../../i18n/index.js';
import { isRefusal } from '../../rules/index.js';
import type { Chat } from '../chat.js';
import { Redraws } from '../play/redraws.js';
import { penaltyPrompt } from '../play/views/notices.js';
import type { Answering } from '../posting/poster.js';
import { isMalformed } from '../posting/rest.js';
import { type Answer, privately } from './answer.js';
import { type Call, callOf, canView, localeOf, placeOf, userOf } from './call.js';
import type { Command } from './command.js';
import { deliver, type Wording } from './deliver.js';
import { Handlers } from './handlers.js';
import { leaveOnlyOne } from './only-one.js';
import { CommandOptions } from './options.js';
import { describeRefusal } from './refusal.js';
import { LastTaps } from './second-taps.js';

/** Discord allows 3 s from its own end, which leaves this much for us. */
const ANSWER_WITHIN_MS = 2200;

type Verdict = 'answered' | 'refused' | 'failed' | 'late';
export type Observer = (command: string, outcome: Verdict, ms: number) => void;

/** Answers every interaction in time, whatever its handler does. Every error on the way ends here. */
export class Router {
  observe: Observer | undefined;
  readonly #chat: Chat;
  readonly #app: App;
  readonly #handlers: Handlers;
  readonly #redraws: Redraws;
  readonly #lastTaps = new LastTaps();
  readonly #underWay = new Set<Promise<void>>();

  constructor(chat: Chat, commands: readonly Command[]) {
    this.#chat = chat;
    this.#app = chat.app;
    this.#handlers = new Handlers(commands);
    this.#redraws = new Redraws(chat);
  }

  receive(interaction: APIInteraction): void {
    const isTyping = interaction.type === InteractionType.ApplicationCommandAutocomplete;
    const handling = (isTyping ? this.#suggest(interaction) : this.#answer(interaction))
      .catch((err: unknown) => {
        // Only a malformed request is our bug. What was committed and not shown is left to its job.
        this.#app.log[isMalformed(err) ? 'error' : 'warn']({ err }, 'could not finish an interaction');
      })
      .finally(() => this.#underWay.delete(handling));
    this.#underWay.add(handling);
  }

  /** Resolves once the interactions under way have been answered. */
  async drain(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  async #suggest(interaction: Autocomplete): Promise<void> {
    const { webhook } = this.#chat.poster.answeringOf(interaction, placeOf(interaction));
    const options = new CommandOptions(interaction.data as ConstructorParameters<typeof CommandOptions>[0]);
    const work = callOf(this.#chat, interaction)
      .then((call) => this.#handlers.suggest(call, interaction.data.name, options))
      .catch((err: unknown) => this.#app.log.error({ err }, 'could not make suggestions'));
    const body = { choices: (await inTime(this.#app.clock, ANSWER_WITHIN_MS, work)) ?? [] };
    await webhook.respond(InteractionResponseType.ApplicationCommandAutocompleteResult, { body });
  }

  async #answer(interaction: APIInteraction): Promise<void> {
    const caller = { userId: userOf(interaction).id, place: placeOf(interaction), canView: canView(interaction) };
    let lastWord: (() => Promise<void>) | undefined;
    await this.#chat.poster.answer(interaction, caller, async (answering) => {
      const { answer, call, wording } = await this.#decide(interaction, answering);
      await deliver(answering, interaction.message, answer, wording);
      if (answer.followUp) await answering.webhook.whisper(answer.followUp);
      lastWord = async () => {
        const message = await answer.afterwards?.();
        if (message) await answering.webhook.whisper(message);
      };
      await leaveOnlyOne(answer, answering, this.#app.clock.now());
      const penalty = call?.profile.penalty;
      if (call && penalty?.dueAt === null) {
        const dueAt = await startPenaltyTime(this.#app, call.userId, penalty.matchId);
        if (dueAt) await answering.webhook.whisper(penaltyPrompt(call.words, penalty.matchId, dueAt));
      }
    });
    await lastWord?.();
  }

  /** Never rejects. */
  async #decide(
    interaction: APIInteraction,
    answering: Answering,
  ): Promise<{ answer: Answer; call?: Call; wording: Wording }> {
    const { log, clock } = this.#app;
    const startedAt = clock.elapsed();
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
    const work = (async (): Promise<[Verdict, Answer]> => {
      call = await callOf(this.#chat, interaction, this.#lastTaps.note(userOf(interaction).id, interaction));
      const reaction = await handle(call);
      if (isRefusal(reaction)) return ['refused', privately(wording.refusal(reaction))];
      if ('shows' in reaction && reaction.shows) await answering.announce(reaction.shows);
      return ['answered', reaction];
    })().catch((err: unknown): [Verdict, Answer] => ['failed', privately(wording.failure(err))]);

    const [outcome, answer] = (await inTime(this.#app.clock, ANSWER_WITHIN_MS, work)) ?? [
      'late',
      privately({ content: words().trouble.unconfirmed }),
    ];
    if (outcome === 'late') log.warn({ command: command?.name }, 'a handler was too slow to be confirmed');
    if (command?.playsMoves && (outcome === 'late' || outcome === 'failed')) {
      void work.then(() => this.#redraws.add({ userId: userOf(interaction).id, place: placeOf(interaction) }));
    }
    this.observe?.(command?.name ?? 'unknown', outcome, clock.elapsed() - startedAt);
    return { answer, call, wording };
  }
}
