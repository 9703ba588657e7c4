import type { VNode } from 'preact';
import { propose } from './actions.js';
import { Composer } from './composer.js';
import { Header, Sidebar } from './directory.js';
import { Modal } from './forms.js';
import icon from './icon.svg';
import { Message } from './message.js';
import { state } from './state.js';

function Welcome(): VNode {
  const { people, me, commands } = state.directory;
  const opponent = people.find(({ id }) => id !== me)?.name;
  const starters = [
    { command: 'challenge', options: `opponent:@${opponent} `, detail: `Then be ${opponent}, and accept` },
    { command: 'computer', options: '', detail: 'Play the computer' },
    { command: 'help', options: '', detail: 'Learn the rules' },
  ].filter(({ command }) => commands.includes(command));
  return (
    <section id="welcome">
      <img src={icon} alt="" />
      <h2>Five in a row, in a chat</h2>
      <p>
        This is the real bot, and you play everyone. Switch person at the top: Alice manages the server, Bob plays her,
        Carol watches.
      </p>
      <div id="starters">
        {starters.map(({ command, options, detail }) => (
          <button key={command} type="button" class="starter" onClick={() => propose(`/${command} ${options}`)}>
            <span>{`/${command} ${options}`}</span>
            <small>{detail}</small>
          </button>
        ))}
      </div>
      <p>
        Then tap a column and a point, or type <code>/move h8</code>. <code>/settings picker:pad</code> makes it one
        tap. Type <code>/</code> for every command. The chat and its games are still here after a restart.
      </p>
    </section>
  );
}

export function App(): VNode {
  return (
    <>
      <Sidebar />
      <main>
        <Header />
        <p id="offline" role="alert" hidden={!state.isOffline}>
          The try-out has stopped. This page reconnects when you start it again.
        </p>
        <div id="scroller">
          <div>
            <Welcome />
            <div id="messages" role="log" aria-label="Messages">
              {state.messages.map((message) => (
                <Message key={message.id} message={message} />
              ))}
            </div>
          </div>
        </div>
        <Composer />
      </main>
      {state.modal && <Modal modal={state.modal} />}
    </>
  );
}
