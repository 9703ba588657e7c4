import type { App } from '../../app/app.js';
import type { Guest } from './guest.js';
import { LIMITS } from './limits.js';
import { Room } from './room.js';

/** This process's rooms. It passes each published change to those that it concerns. */
export class Hall {
  readonly close: () => void;
  readonly #app: App;
  readonly #rooms = new Map<string, Room>();
  /** By person, the oldest first. */
  readonly #guests = new Map<string, Map<Guest, Room>>();

  constructor(app: App) {
    this.#app = app;
    this.close = app.database.subscribe(({ kind, id, version }) => {
      if (kind === 'match') void this.#rooms.get(`match ${id}`)?.matchChanged(version);
      if (kind === 'analysis') for (const room of this.#rooms.values()) room.analysisChanged(id, version);
      if (kind === 'person') for (const [guest, room] of this.#guests.get(id) ?? []) void room.personChanged(guest);
    });
  }

  /** The guest stays in the room until their socket ends. */
  enter(guest: Guest): Room {
    const { board, userId } = guest.link;
    const key = `${board.kind} ${board.id}`;
    const room = this.#rooms.get(key) ?? new Room(this.#app, board);
    const own = this.#guests.get(userId) ?? new Map<Guest, Room>();
    const open = [...own.keys()].filter(({ peer }) => peer.isOpen);
    if (open.length >= LIMITS.socketsPerPerson) open[0].peer.turnAway('crowded');
    this.#rooms.set(key, room);
    this.#guests.set(userId, own.set(guest, room));
    room.guests.add(guest);

    void guest.peer.ended.then(() => {
      own.delete(guest);
      if (own.size === 0) this.#guests.delete(userId);
      room.guests.delete(guest);
      void room.noteWatchers(guest);
      if (room.guests.size > 0) return;
      room.close();
      this.#rooms.delete(key);
    });
    return room;
  }
}
