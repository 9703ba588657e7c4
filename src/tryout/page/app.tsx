import type { VNode } from 'preact';
import { Composer } from './composer.js';
import { Header, Sidebar } from './directory.js';
import { ModalForm } from './forms.js';
import icon from './icon.svg';
import { markdown } from './markdown.js';
import { Message } from './message.js';
import { PersonMenu } from './person-menu.js';
import { state } from './state.js';

function Introduction(): VNode {
  return (
    <section id="welcome">
      <img src={icon} alt="" />
      <h2>Five in a row, in a chat</h2>
      <p>
        This is the real bot, and you play everyone. Tap <strong>Play</strong> on its welcome, then{' '}
        <strong>Play the computer</strong>. For two players, tap <strong>Play someone</strong>, switch person at the
        top, and do the same again.
      </p>
      {markdown('</play:0> works in every chat, and `/` lists all the commands. Games are kept when you restart.')}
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
            <Introduction />
            <div id="messages" role="log" aria-label="Messages">
              {state.messages.map((message) => (
                <Message key={message.id} message={message} />
              ))}
            </div>
          </div>
        </div>
        <Composer />
      </main>
      {state.menuOf && <PersonMenu person={state.menuOf} />}
      {state.modal && <ModalForm modal={state.modal} />}
    </>
  );
}
