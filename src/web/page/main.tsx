import { render } from 'preact';
import { App } from './app.js';
import { Connection } from './connection.js';
import { byLink, type Credentials } from './credentials.js';
import { keepFocus } from './focus.js';
import { changeByDrop } from './reports.js';
import { Store } from './store.js';
import { guardAgainstStrayTaps } from './stray-taps.js';

let connection: Connection | undefined;
const store = new Store((request) => connection?.send(request));

function turnAway(): void {
  store.set({ closed: 'activity' });
  connection?.close();
}

function startAgain(): void {
  connection?.restart();
  store.reset();
}

function connect(credentials: Credentials): void {
  let sockets = 0;
  connection = new Connection({
    opened() {
      const socket = ++sockets;
      credentials.greeting().then((greeting) => socket === sockets && connection?.send(greeting), turnAway);
    },
    dropped: () => store.set(changeByDrop(store.state, performance.now())),
    heard(report, sentAt) {
      store.heard(report, sentAt);
      if (report.type === 'closed') connection?.close();
      if (report.type === 'identified') credentials.identified?.(report.accessToken);
      if (report.type === 'moved') {
        credentials.keep(report.secret);
        startAgain();
      }
    },
  });
}

// A new link opened in this tab differs only in its fragment, so the browser does not load the page again.
addEventListener('hashchange', startAgain);
const isActivity = new URLSearchParams(location.search).has('frame_id');
document.documentElement.classList.toggle('activity', isActivity);
guardAgainstStrayTaps();
keepFocus();
render(<App store={store} />, document.body);
// Discord's SDK is larger than the rest of the page, so only an Activity loads it.
if (isActivity) import('./activity.js').then(({ byActivity }) => byActivity()).then(connect, turnAway);
else connect(byLink);
