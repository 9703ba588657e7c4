import { expect, it } from 'vitest';
import { PlaceWatch } from '../../src/discord/gateway/place-watch.js';
import { askersIn, newPlace, reread, startApp, startMatch } from '../support/app.js';

it("stores an outage's pause ahead of a login's other servers, so that a crash does not lose it", async () => {
  const app = await startApp({ connected: false });
  const place = newPlace();
  const { id } = await startMatch(app, ...askersIn(place, 2));
  const places = new PlaceWatch(app);
  let handled = 0;
  const arrivals = Array.from({ length: 100 }, () =>
    places
      .receive({ t: 'GUILD_CREATE', d: { id: newPlace().guildId, channels: [], threads: [] } })
      .then(() => handled++),
  );
  await places.receive({ t: 'GUILD_DELETE', d: { id: place.guildId, unavailable: true } });
  expect(handled).toBeLessThan(20);
  expect((await reread(app, id)).match.clock.pausedAt).toBeTypeOf('number');
  await Promise.all(arrivals);
});
