import type { Directory, Push } from '../page-server/protocol.js';
import { notify, setLine, startComposer } from './composer.js';
import { ask, connect } from './connection.js';
import { release } from './controls.js';
import { setMenuOpen, showActivity, showDirectory } from './directory.js';
import { button, byId, h } from './dom.js';
import { removeMessage, showHistory, showMessage } from './messages.js';
import { updateRelativeTimes } from './times.js';

function showStarters({ people, me, commands }: Directory): void {
  const opponent = people.find(({ id }) => id !== me)?.name;
  const starters = [
    { command: 'challenge', options: `opponent:@${opponent} `, detail: `Then be ${opponent}, and accept` },
    { command: 'computer', options: '', detail: 'Play the computer' },
    { command: 'help', options: '', detail: 'Learn the rules' },
  ].filter(({ command }) => commands.includes(command));
  byId('starters').replaceChildren(
    ...starters.map(({ command, options, detail }) => {
      const line = `/${command} ${options}`;
      return button('starter', () => setLine(line), h('span', {}, line), h('small', {}, detail));
    }),
  );
}

function receive(push: Push): void {
  if (push.type === 'directory') {
    showDirectory(push.directory);
    showStarters(push.directory);
    // Each tab keeps its own person, so two windows side by side are two players.
    sessionStorage.setItem('me', push.directory.me);
    sessionStorage.setItem('chat', push.directory.chat);
  } else if (push.type === 'history') {
    notify(undefined);
    showHistory(push.messages);
  } else if (push.type === 'message') showMessage(push.message);
  else if (push.type === 'deleted') removeMessage(push.id);
  else if (push.type === 'acknowledged') release(push.id);
  else if (push.type === 'activity') showActivity(push.chat, push.pinged);
}

function restoreView(): void {
  ask({
    type: 'view',
    me: sessionStorage.getItem('me') ?? undefined,
    chat: sessionStorage.getItem('chat') ?? undefined,
  });
}

byId('menu').onclick = () => setMenuOpen(true);
byId('scrim').onclick = () => setMenuOpen(false);
byId('add-person').onclick = async () => {
  notify((await ask({ type: 'addPerson' })).error);
  byId('people').lastElementChild?.scrollIntoView();
};
byId('language').onchange = () => {
  setMenuOpen(false);
  ask({ type: 'language', locale: byId<HTMLSelectElement>('language').value });
};
startComposer();
connect(restoreView, receive);
setInterval(updateRelativeTimes, 1000);
