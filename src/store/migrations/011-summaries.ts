import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    update postings
    set state = replace(replace(state, '"look":', '"summary":'), '"isInChat":1', '"isInChat":true')`.execute(db);
  // A game's one job for chat also posts its offers and reminders.
  await sql`
    insert into jobs (kind, subject, shard_key, due_at, attempts)
    select 'show', subject, shard_key, min(due_at), 0 from jobs where kind in ('offer', 'remind')
    group by subject, shard_key
    on conflict (subject, kind) do update set due_at = excluded.due_at, claim = null`.execute(db);
  await sql`
    delete from jobs where kind in ('offer', 'remind')`.execute(db);
}
