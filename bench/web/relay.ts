// The yardstick: it flushes one row to disk, and passes the message on to the other socket.
import Sqlite from 'better-sqlite3';
import { WebSocketServer } from 'ws';

const file = new Sqlite(process.argv[2]);
file.pragma('journal_mode = WAL');
file.pragma('synchronous = FULL');
file.exec('create table game (id integer primary key, move text)');
const save = file.prepare('replace into game values (1, ?)');

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
server.on('listening', () => process.send?.(server.address() ?? ''));
server.on('connection', (socket) =>
  socket.on('message', (data) => {
    save.run(String(data));
    for (const other of server.clients) if (other !== socket) other.send(String(data));
  }),
);
