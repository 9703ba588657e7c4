import { describeRulesRefusal } from '../../i18n/describe-rules.js';
import { type Act, checkAct, checkMove, type Game, type Line, type Move } from '../../rules/index.js';
import type { Report, Request } from '../protocol.js';
import { changeBy } from './reports.js';
import { sameLine, sceneOf } from './scene.js';
import { START, type State } from './state.js';

/** How long a result stays when the next game has begun at once. */
const RESULT_MS = 2000;

/** All that the page knows, and what the person can do. It has no DOM and no socket. */
export class Store {
  state = START;
  onChange: (state: State) => void = () => {};
  /** Sends it with no word to the person if the socket is down. */
  readonly tell: (request: Request) => void;

  constructor(send: (request: Request) => void) {
    this.tell = send;
  }

  set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }

  reset(): void {
    this.set({ ...START, language: this.state.language });
  }

  heard(report: Report, sentAt: number): void {
    const before = this.state;
    this.set(changeBy(before, report, sentAt));
    const { view, pending, sequel } = this.state;
    if (view && view.turn !== before.view?.turn && pending.length > 0) {
      this.tell({ type: 'play', turn: view.turn, act: pending[0] });
    }
    // Someone who opens an old result is offered the next game, and not carried off to it.
    if (sequel === 'ready' && before.sequel !== null && before.sequel !== 'ready') {
      setTimeout(() => this.#carryOn(), before.sequel === 'none' ? RESULT_MS : 0);
    }
  }

  /** A spectator who is looking back over the game is left to it. A player's clock will not wait. */
  #carryOn(): void {
    const { sequel, welcome, cursor } = this.state;
    if (sequel === 'ready' && (welcome?.seat !== null || cursor === null)) this.tell({ type: 'next' });
  }

  /** Whether it went out. */
  ask(request: Request): boolean {
    const isOnline = this.state.network === 'online';
    this.set({ notice: isOnline ? null : ({ live }) => live.notSent });
    if (isOnline) this.tell(request);
    return isOnline;
  }

  /** Why the person cannot do that here and now, or null where they can. */
  objectionTo(act: Act): State['notice'] {
    const { welcome, network } = this.state;
    const { game, position, isRunning } = sceneOf(this.state);
    if (!welcome?.mayEdit) return ({ live }) => live.onlyWatching;
    if (network !== 'online') return ({ live }) => live.notSent;
    if (isRunning && game?.stage?.seat !== welcome.seat) return ({ live }) => live.notYourTurn;
    const refusal = isRunning ? checkAct(game as Game, act) : checkMove(position, act as Move);
    return refusal && ((words) => describeRulesRefusal(words, refusal, position.board.size));
  }

  /** In a running game an act, and otherwise a move of a variation. Returns whether it was taken. */
  play(act: Act): boolean {
    const { view, pending, edits } = this.state;
    const { isRunning, isBehind, position } = sceneOf(this.state);
    const notice = isBehind ? null : this.objectionTo(act);
    this.set({ notice });
    if (isBehind) this.set({ cursor: null });
    if (isBehind || notice) return false;

    if (view && isRunning) {
      if (pending.length === 0) this.tell({ type: 'play', turn: view.turn, act });
      this.set({ pending: [...pending, act], confirming: null });
    } else {
      const line = [...position.moves, act as Move];
      this.tell({ type: 'add', line });
      this.set({ cursor: line, edits: edits + 1 });
    }
    return true;
  }

  /** An act that is not tapped on the board, and so holds whatever position is shown there. A pass asks first. */
  answerStep(act: Act): boolean {
    const asksFirst = act === 'pass' && !this.objectionTo(act);
    this.set({ cursor: null, confirming: asksFirst ? 'pass' : null });
    return asksFirst || this.play(act);
  }

  confirm(isYes: boolean): void {
    const { confirming } = this.state;
    this.set({ confirming: null });
    if (!isYes) return;
    this.set({ cursor: null });
    if (confirming === 'pass') this.play('pass');
    if (confirming === 'resign') this.ask({ type: 'resign' });
  }

  goTo(line: Line): void {
    const scene = sceneOf(this.state);
    this.set({ cursor: scene.isRunning && sameLine(line, scene.mainLine) ? null : line, notice: null });
  }

  restore({ version, line }: { version: number; line: Line }): void {
    if (this.ask({ type: 'restore', version })) this.set({ cursor: line, edits: this.state.edits + 1 });
  }

  prune(line: Line): void {
    if (this.ask({ type: 'prune', line })) this.set({ cursor: line.slice(0, -1), edits: this.state.edits + 1 });
  }
}
