import { render } from 'preact';
import { scrollToFoot } from './actions.js';
import { App } from './app.js';
import { ask, connect } from './connection.js';
import { keepingFocus } from './focus.js';
import { changeBy, drawWith, update } from './state.js';

drawWith(() => render(<App />, document.body));
connect({
  opened() {
    update({ isOffline: false });
    const [me, chat] = ['me', 'chat'].map((key) => sessionStorage.getItem(key) ?? undefined);
    ask({ type: 'view', me, chat });
  },
  dropped: () => update({ isOffline: true }),
  heard(push) {
    const apply = (): void => update(changeBy(push));
    if (push.type === 'message') keepingFocus(push.message.id, apply);
    else if (push.type === 'deleted') keepingFocus(push.id, apply);
    else apply();
    if (push.type === 'history') scrollToFoot();
    if (push.type === 'directory') {
      // Each tab keeps its own person, so two windows side by side are two players.
      sessionStorage.setItem('me', push.directory.me);
      sessionStorage.setItem('chat', push.directory.chat);
    }
  },
});
