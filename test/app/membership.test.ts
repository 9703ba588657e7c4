import { describe, expect, it } from 'vitest';
import { act } from '../../src/app/matches/turns.js';
import { serverJoined, serversListed } from '../../src/app/people/membership.js';
import { DAY } from '../../src/match/index.js';
import { askersIn, newPlace, passTime, reread, startApp, startMatch } from '../support/app.js';

const SHARD = { id: 0, count: 1 };

describe('a server that is missing from a login', () => {
  async function serverOf(applicationId: string) {
    const app = await startApp();
    const place = newPlace();
    const [alice, bob] = askersIn(place, 2);
    await serverJoined(app, applicationId, place.guildId);
    const game = await startMatch(app, alice, bob);
    await act(app, bob, game, { type: 'resign' });
    async function isKeptAfterLogin(as: string, servers: string[] = []) {
      await serversListed(app, as, SHARD, servers);
      await passTime(app, 31 * DAY);
      return (await reread(app, game.id)) !== null;
    }
    return { id: place.guildId, isKeptAfterLogin };
  }

  it("is kept under another application's token, and erased only under its own", async () => {
    const { isKeptAfterLogin } = await serverOf('1');
    expect([await isKeptAfterLogin('2'), await isKeptAfterLogin('1')]).toEqual([true, false]);
  });

  it('belongs to the new application once that has been seen in it', async () => {
    const { id, isKeptAfterLogin } = await serverOf('1');
    const kept = [await isKeptAfterLogin('2', [id]), await isKeptAfterLogin('1'), await isKeptAfterLogin('2')];
    expect(kept).toEqual([true, true, false]);
  });
});
