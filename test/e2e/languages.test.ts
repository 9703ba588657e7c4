import { afterAll, beforeAll, expect, it } from 'vitest';
import { TOPICS } from '../../src/discord/play/views/help.js';
import { LANGUAGES, wordsIn } from '../../src/i18n/index.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

it('speaks to the channel in its server’s language, and to each person in their own', async () => {
  const { alice, bob, channel } = world.newChannel({ locales: { server: 'ja', alice: 'ru', bob: 'fr' } });
  const challenge = await alice.run('challenge', { opponent: bob, color: 'black' });
  expect((await alice.press(challenge, wordsIn('ja').buttons.accept)).text).toBe(
    wordsIn('ru').refusals['own-challenge'],
  );
  await bob.press(challenge, wordsIn('ja').buttons.accept);
  await channel.waitFor(({ buttons }) => buttons.includes(wordsIn('ja').buttons.resign));

  expect((await bob.run('undo')).text).toBe(wordsIn('en').refusals['nothing-to-undo']);
  await bob.run('settings', { language: 'vi' });
  expect((await bob.run('undo')).text).toBe(wordsIn('vi').refusals['nothing-to-undo']);
});

it('registers its descriptions in every language', () => {
  const move = world.discord.commands().find(({ name }) => name === 'move');
  expect(move.description_localizations).toEqual(
    Object.fromEntries(LANGUAGES.slice(1).map((language) => [language, wordsIn(language).commands.move.about])),
  );
});

// The stand-in rejects whatever is too long for Discord, and a translation can be much longer than the English.
it.each(LANGUAGES)('fits its longest pages and its forms in %s', async (language) => {
  const locale = language === 'en' ? 'en-GB' : language;
  const { alice } = world.newChannel({ locales: { server: locale, alice: locale }, deny: ['AttachFiles'] });
  const words = wordsIn(language);
  for (const topic of TOPICS) expect((await alice.run('help', { topic })).private).toBe(true);
  expect((await alice.run('privacy show')).text).toContain(words.privacy.policy.split('`')[0]);
  expect((await alice.run('puzzle')).text).toContain(words.study.puzzle.howToStart);
  const replay = await alice.run('replay', { record: 'a1 t20 b1 s20', size: 20 });
  expect((await alice.press(replay, words.study.replay.jump)).kind).toBe('modal');
  expect(words.penalty.title.length).toBeLessThanOrEqual(45);
  expect(words.penalty.label.length).toBeLessThanOrEqual(45);
});
