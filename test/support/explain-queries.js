// Loaded into the bot under test. Any query that would scan a growing table is logged as an error, which fails the test.
import Sqlite from 'better-sqlite3';

const SMALL = /^(heartbeats|kysely_|sqlite_|pragma_|CONSTANT|\d|\()/;
const { prepare } = Sqlite.prototype;

Sqlite.prototype.prepare = function (text) {
  const statement = prepare.call(this, text);
  if (!/^(select|update|delete|insert)/i.test(text)) return statement;
  const unbound = Array.from(text.matchAll(/\?/g), () => null);
  const partial = prepare
    .call(this, "select name from sqlite_master where type = 'index' and sql like '% where %'")
    .pluck()
    .all();
  for (const { detail } of prepare.call(this, `explain query plan ${text}`).all(unbound)) {
    const scanned = /^SCAN (.*)/.exec(detail)?.[1];
    if (scanned && !SMALL.test(scanned) && !partial.some((index) => scanned.endsWith(` ${index}`))) {
      console.log(JSON.stringify({ level: 50, msg: `a query scans: ${detail}`, text }));
    }
  }
  return statement;
};
