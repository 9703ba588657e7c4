import { render } from 'preact';
import { App } from './app.js';
import { Connection } from './connection.js';
import { type Entrance, findEntrance, isActivity } from './entrance.js';
import { changeByDrop } from './state.js';
import { Table } from './table.js';

let connection: Connection | undefined;
const table = new Table((request) => connection?.send(request));

function turnAway(): void {
  table.set({ closed: 'activity' });
  connection?.close();
}

function startAgain(): void {
  connection?.restart();
  table.reset();
}

function connect(entrance: Entrance): void {
  let sockets = 0;
  connection = new Connection({
    opened() {
      const socket = ++sockets;
      entrance.greeting().then((greeting) => socket === sockets && connection?.send(greeting), turnAway);
    },
    dropped: () => table.set(changeByDrop(table.state)),
    heard(report, sentAt) {
      table.heard(report, sentAt);
      if (report.type === 'closed') connection?.close();
      if (report.type === 'identified') entrance.identified?.(report.accessToken);
      if (report.type === 'moved') {
        entrance.keep(report.secret);
        startAgain();
      }
    },
  });
}

// A new link opened in this tab differs only in its fragment, so the browser does not load the page again.
addEventListener('hashchange', startAgain);
document.documentElement.classList.toggle('activity', isActivity);
render(<App table={table} />, document.body);
findEntrance().then(connect, turnAway);
