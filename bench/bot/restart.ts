import { setTimeout as sleep } from 'node:timers/promises';
import { Subject } from './subject.js';

const GAMES = Number(process.env.RESTART_GAMES ?? 2000);
const DOWN_MS = 5000;
/** Time is given back to 20 games a second. */
const WATCH_MS = GAMES * 50 + 5000;

/** What a restart asks of Discord while many slow games stand. */
export async function benchRestart(): Promise<void> {
  const subject = await Subject.start();
  for (let game = 0; game < GAMES; game++) {
    const { channel, players } = subject.newTable();
    const challenge = await players[0].run('challenge', { opponent: players[1], clock: '3d/move' });
    await players[1].press(challenge, 'Accept');
    await channel.waitFor('to move', { after: challenge.message });
  }
  await subject.halt();
  await sleep(DOWN_MS);

  const counts = { edits: 0, 'name look-ups': 0, 'all requests': 0 };
  subject.discord.onRequest(({ method, path }) => {
    counts['all requests']++;
    if (method === 'PATCH' && path.includes('/messages/')) counts.edits++;
    if (/^\/users\/\d+$/.test(path)) counts['name look-ups']++;
  });
  await subject.launch();
  await sleep(WATCH_MS);
  await subject.close();
  console.table({ [`A restart with ${GAMES} games at 3d/move`]: { ...counts, target: `under ${GAMES / 100} edits` } });
}
