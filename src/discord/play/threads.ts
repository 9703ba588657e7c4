import {
  type APIChannel,
  ChannelType,
  RateLimitError,
  type RESTGetAPIGuildThreadsResult,
  RESTJSONErrorCodes,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import { type App, BY_THE_APP, type StoredMatch } from '../../app/app.js';
import { jobFor } from '../../app/matches/jobs.js';
import { describeVariant } from '../../i18n/describe-rules.js';
import { DAY, isPerson, peopleIn, SECOND } from '../../match/index.js';
import { scheduleJobs } from '../../store/jobs.js';
import { loadMatch, returnToChannel, runningMatchesIn, settleInThread } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import type { Chat } from '../chat.js';
import { dotted } from '../posting/message.js';
import { isPermanent } from '../posting/rest.js';
import { tournamentThreadTitle } from '../tournaments/thread-title.js';
import { sharedScene } from './scene.js';
import { type MatchNotes, subjectOf } from './subject.js';
import { mentionOf } from './views/scene.js';

/** Well inside the idle time that our threads are given. */
const REOPEN_EVERY_MS = 2 * DAY;
/** Making threads can be limited for minutes, and a game is better played in the channel than not at all. */
const PATIENCE_MS = 10 * SECOND;
const LONGEST_NAME = 100;

export const scheduleReopening = ({ clock }: App, sql: Sql, stored: StoredMatch): Promise<void> =>
  scheduleJobs(sql, [jobFor(stored, 'thread', clock.now() + REOPEN_EVERY_MS)]);

async function nameOfThread(chat: Chat, stored: StoredMatch): Promise<string> {
  const { words } = await sharedScene(chat, stored);
  const { players } = stored.match;
  const names = await chat.names.learn(peopleIn(stored.match));
  const [first, second] = players.map((player) => (isPerson(player) ? names.get(player) : mentionOf(words, player)));
  const title =
    (await tournamentThreadTitle(chat, words, stored)) ??
    (first && second ? words.games.versus(first, second) : describeVariant(words, stored.match.terms.variant));
  // The id is how a thread is found again, so it is never cut off.
  const longest = LONGEST_NAME - dotted('…', stored.id).length;
  return dotted(
    [...title].reduce((name, letter) => (name.length + letter.length > longest ? name : name + letter)),
    stored.id,
  );
}

/** A thread has no nonce, so one whose answer may have been lost is looked for by its name. */
async function findThread({ requests }: Chat, { id, place }: StoredMatch): Promise<string | null> {
  const { guildId } = place;
  const request = (): Promise<unknown> => requests.rest.get(Routes.guildActiveThreads(guildId ?? ''));
  const active = (await requests.unlessRefused(
    requests.inTurn({ queue: `threads ${guildId}`, lane: 'board', guildId }, request),
  )) as RESTGetAPIGuildThreadsResult | null;
  const isOwn = (thread: APIChannel): boolean =>
    'parent_id' in thread && thread.parent_id === place.channelId && Boolean(thread.name?.includes(id));
  return active?.threads.find(isOwn)?.id ?? null;
}

async function openThread(chat: Chat, stored: StoredMatch): Promise<string | null> {
  const { app, requests, poster } = chat;
  const { guildId, channelId } = stored.place;
  const body = {
    name: await nameOfThread(chat, stored),
    type: ChannelType.PublicThread,
    auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
  };
  await poster.note(subjectOf(stored), { threadAskedAt: app.clock.now() });
  const request = (): Promise<unknown> => requests.rest.post(Routes.threads(channelId), { body });
  const turn = { queue: `thread ${channelId}`, lane: 'board', guildId, patienceMs: PATIENCE_MS } as const;
  const thread = await requests.unlessRefused(requests.inTurn(turn, request)).catch((error: unknown) => {
    if (!(error instanceof RateLimitError)) throw error;
    return null;
  });
  return (thread as APIChannel | null)?.id ?? null;
}

/** Gives a game the thread that it wants. Where none can be made, it stays in its channel. */
export async function moveToThread(chat: Chat, stored: StoredMatch, notes: MatchNotes): Promise<void> {
  const { app, requests } = chat;
  const found = notes.threadAskedAt ? await findThread(chat, stored) : null;
  // A game that ended before it had a board needs no thread, unless it has one already.
  const threadId = found ?? (stored.match.phase === 'running' ? await openThread(chat, stored) : null);
  const turn = { queue: `member ${threadId}`, lane: 'reminder', guildId: stored.place.guildId } as const;
  for (const player of threadId ? peopleIn(stored.match) : []) {
    requests
      .inTurn(turn, () => requests.rest.put(Routes.threadMembers(threadId ?? '', player)))
      .catch((err: unknown) => app.log.debug({ err }, 'could not add a player to a thread'));
  }
  await app.database.write(async (sql) => {
    await settleInThread(sql, stored, threadId);
    if (threadId) await scheduleReopening(app, sql, stored);
  });
}

/** The game goes on in the channel that it began in. */
async function leaveThread({ poster }: Chat, sql: Sql, stored: StoredMatch): Promise<void> {
  await returnToChannel(sql, stored);
  await poster.touch(sql, subjectOf(stored), BY_THE_APP, { lost: ['board', 'offer', 'reminder'] });
}

/** Reopens a game's thread, or finds that it has been deleted. */
export async function keepThreadOpen(chat: Chat, id: string): Promise<void> {
  const { app, requests } = chat;
  const stored = await loadMatch(app.database.sql, id);
  if (stored?.match.phase !== 'running' || !stored.parentId) return;
  const { guildId, channelId } = stored.place;
  // Its creator may be allowed to change `archived` and nothing else, so that goes alone. An open thread ignores it.
  const request = (): Promise<unknown> => requests.rest.patch(Routes.channel(channelId), { body: { archived: false } });
  const isDeleted = await requests.inTurn({ queue: `channel ${channelId}`, lane: 'reminder', guildId }, request).then(
    () => false,
    (error: unknown) => {
      if (!isPermanent(error)) throw error;
      return error.code === RESTJSONErrorCodes.UnknownChannel;
    },
  );
  if (isDeleted) return app.database.write((sql) => leaveThread(chat, sql, stored));
  await app.database.write((sql) => scheduleReopening(app, sql, stored));
}

/** A thread has been archived or deleted. */
export async function threadClosed({ database, jobs, clock }: App, threadId: string): Promise<void> {
  const due = (await runningMatchesIn(database.sql, threadId)).map((stored) => jobFor(stored, 'thread', clock.now()));
  if (due.length === 0) return;
  await database.writeUnflushed((sql) => scheduleJobs(sql, due));
  jobs.wake();
}
