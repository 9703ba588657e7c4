// The menu that a right-click or a long press on someone opens in Discord.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PersonView } from '../page-server/protocol.js';
import { follow } from './actions.js';
import { ask } from './connection.js';
import { state, update } from './state.js';

export const openMenuOf = (person: PersonView): void => update({ menuOf: person, isMenuOpen: false });

export function PersonMenu({ person }: { person: PersonView }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  async function run(command: string): Promise<void> {
    dialog.current?.close();
    const result = await ask({ type: 'runOn', command, person: person.id });
    update({ notice: result.error });
    follow(result);
  }

  return (
    <dialog ref={dialog} aria-label={person.name} onClose={() => update({ menuOf: undefined })}>
      <form method="dialog">
        <h2>{person.name}</h2>
        <small>Apps</small>
        {state.directory.userCommands.map(({ name, label }) => (
          <button key={name} type="button" class="user-command" onClick={() => run(name)}>
            {label}
          </button>
        ))}
        <footer>
          <button type="submit" class="button style-2">
            Close
          </button>
        </footer>
      </form>
    </dialog>
  );
}
