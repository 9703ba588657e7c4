// A tournament's surroundings, for random histories: games, a clock and a channel. Every decision is the director's.
import { advance, alarmOf, gamesToStop, isOpen, openSignUp, rulingOf } from '../../src/competition/index.js';
import { newMatch, step } from '../../src/match/index.js';
import { DEFAULT_VARIANT, isRefusal } from '../../src/rules/index.js';

const BEGINNING = Date.parse('2027-03-24T12:00:00Z');
const CLOCKS = {
  fast: { kind: 'increment', baseMs: 600_000, incrementMs: 5000 },
  slow: { kind: 'per-move', baseMs: 3 * 86_400_000 },
};

export class History {
  state;
  now = BEGINNING;
  /** Every game by id, and those that still run. */
  readonly games = new Map();
  readonly running = new Map();
  /** By game, how many of its seats made a move before the tournament ended. */
  readonly seatsCome = new Map();
  /** The news as it was told, each with its time `at`. */
  readonly told = [];
  /** Time since the start in which the bot was up and the tournament not paused. */
  playableMs = 0;
  readonly #check;

  /** `check` is given each happening that was allowed, with the state before it. */
  constructor({ clock, rated, startsInMs, ...conditions }, check) {
    const terms = {
      variant: DEFAULT_VARIANT,
      time: CLOCKS[clock],
      rated,
      dunce: false,
      level: null,
      tournamentId: 't',
    };
    const startsAt = startsInMs === null ? null : BEGINNING + startsInMs;
    this.state = { tournament: openSignUp({ ...conditions, terms, startsAt }, BEGINNING), entrants: [], pairings: [] };
    this.#check = check;
  }

  get tournament() {
    return this.state.tournament;
  }

  /** Does what the app does. Gives the refusal's code, if there is one. */
  tell(happening): string | undefined {
    const before = this.state;
    const after = advance(before, happening, this.running, this.now);
    if (isRefusal(after)) return after.refused;
    const pairings = after.pairings.map((pairing) =>
      pairing.outcome === null && pairing.matchId === null ? { ...pairing, matchId: this.#startGame(after) } : pairing,
    );
    this.told.push(...after.tournament.news.map((news) => ({ ...news, at: this.now })));
    this.state = { ...after, pairings, tournament: { ...after.tournament, news: [] } };
    this.#check(this, happening, before);
  }

  #startGame({ tournament }): string {
    const id = `game ${this.games.size}`;
    const seating = { players: ['first', 'second'], challenger: 0, seatsDrawn: false };
    this.#save(id, newMatch('running', tournament.terms, seating, this.now));
    return id;
  }

  #save(id, match) {
    this.games.set(id, match);
    if (match.phase === 'running') this.running.set(id, match);
    else if (this.running.delete(id)) this.tell({ type: 'game-over', game: id, match });
  }

  act(id, action) {
    const next = step(this.games.get(id), action, this.now);
    if (!isRefusal(next)) this.#save(id, next);
  }

  /** The first move of the first `seats` seats. The stones themselves are nothing to a tournament. */
  move(id, seats: number) {
    const match = this.games.get(id);
    if (isOpen(this.tournament)) this.seatsCome.set(id, Math.max(seats, this.seatsCome.get(id) ?? 0));
    this.#save(id, { ...match, actedAt: match.actedAt.map((at, seat) => at ?? (seat < seats ? this.now : null)) });
  }

  end(id, by, winner) {
    this.#save(id, { ...this.games.get(id), phase: 'over', outcome: { by, winner }, endedAt: this.now });
  }

  rule(id, outcome): string | undefined {
    const refused = this.tell({ type: 'ruling', game: id, match: this.games.get(id), outcome });
    if (!refused) this.act(id, rulingOf(outcome));
    return refused;
  }

  annul(id) {
    const wasOver = !this.running.has(id);
    const before = this.games.get(id);
    this.act(id, { type: 'annul' });
    if (wasOver && this.games.get(id) !== before) this.tell({ type: 'void', game: id });
  }

  stopGames() {
    for (const { id, action } of gamesToStop(this.state, this.running)) this.act(id, action);
  }

  /** With the bot up, so that each alarm rings at its time. */
  pass(ms: number) {
    const until = this.now + ms;
    for (let rings = 0; ; rings++) {
      if (rings > 100) throw new Error('The alarm rings for ever');
      const alarm = alarmOf(this.tournament) ?? Infinity;
      const next = Math.max(this.now, Math.min(alarm, until));
      if (this.tournament.phase === 'running' && this.tournament.pausedAt === null) this.playableMs += next - this.now;
      this.now = next;
      if (alarm > until) return;
      this.tell({ type: 'alarm', ratings: new Map() });
      this.stopGames();
    }
  }

  goDown(ms: number) {
    this.now += ms;
    this.tell({ type: 'outage', outage: { from: this.now - ms, to: this.now } });
  }

  putClockBack(byMs: number) {
    this.now -= byMs;
    this.tell({ type: 'clock-put-back', byMs });
  }
}
