// One of each shape of message, built by the real views around a game that does not exist.
import type { StoredMatch } from '../../../app/app.js';
import { matchMessage } from '../../../discord/play/views/board.js';
import { firstPicking, type PickerName } from '../../../discord/play/views/picker.js';
import type { Message } from '../../../discord/posting/message.js';
import { exportMessage } from '../../../discord/study/views/export.js';
import { wordsIn } from '../../../i18n/index.js';
import { DEFAULT_TIME, ended, gameIn, newMatch } from '../../../match/index.js';
import { writeSgf } from '../../../records/sgf-write.js';
import { renderGif, viewOf } from '../../../render/index.js';
import { DEFAULT_VARIANT, positionOf } from '../../../rules/index.js';

/** No game's id has a vowel, so a tap on a sample finds no game. */
export const SAMPLE_ID = 'doctor';

const MOVES = 'h8 h9 i8 i9 j8 j9 k8 g8 l8'.split(' ');
const words = wordsIn('en');

/** The bot takes both seats, so that a sample names nobody else. */
export class Samples {
  readonly #botId: string;
  readonly #now: number;

  constructor(botId: string, now: number) {
    this.#botId = botId;
    this.#now = now;
  }

  /** After `moves` moves. With all of them it is the result. */
  board(picker: PickerName, moves: number, canAttach = true): Message {
    const stored = this.#game(moves);
    const scene = { stored, words, canAttach, now: this.#now, profiles: [], theme: undefined, ratingChange: null };
    return matchMessage({ ...scene, names: new Map() }, { picking: firstPicking(gameIn(stored.match), picker) });
  }

  result(): Message {
    return this.board('columns', MOVES.length);
  }

  async exported(format: 'gif' | 'sgf'): Promise<Message> {
    const stored = this.#game(MOVES.length);
    const { rule, size } = DEFAULT_VARIANT;
    const { moves, result } = gameIn(stored.match).position;
    const study = { key: SAMPLE_ID, rule, size, moves, result, stored, players: {} };
    const frames = moves.map((_, index) => viewOf(positionOf(rule, size, moves.slice(0, index + 1))));
    const data = format === 'gif' ? await renderGif(frames) : Buffer.from(writeSgf({ rule, size, moves }));
    return exportMessage({ words, theme: undefined, canAttach: true }, study, format, { data, unnamed: [] });
  }

  #game(moves: number): StoredMatch {
    const terms = {
      variant: DEFAULT_VARIANT,
      time: DEFAULT_TIME,
      rated: false,
      dunce: false,
      level: null,
      tournamentId: null,
    };
    const seats = { players: [this.#botId, this.#botId], challenger: 0, seatsDrawn: false } as const;
    const played = { ...newMatch('running', terms, seats, this.#now), acts: MOVES.slice(0, moves).join(' ') };
    return {
      id: SAMPLE_ID,
      version: 1,
      match: moves < MOVES.length ? played : ended(played, { by: 'five', winner: 0 }, this.#now),
      place: { guildId: null, channelId: '', language: 'en', canPost: true, canAttach: true },
      parentId: null,
      wantsThread: false,
      unseenSince: null,
    };
  }
}
