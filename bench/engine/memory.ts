// Measures what one worker adds to the process, after master has thought at full length under every rule set.
import { EnginePool } from '../../src/engine/index.js';
import { RULE_SETS, RULES, readActs } from '../../src/rules/index.js';

const mebibytes = (): number => process.memoryUsage.rss() / 2 ** 20;
const before = mebibytes();
let most = before;
const watch = setInterval(() => {
  most = Math.max(most, mebibytes());
}, 20);

const pool = new EnginePool({ threads: 1 });
const acts = readActs('h8 i9 k8 h10');
for (const rule of RULES) {
  const variant = { rule, opening: 'free', size: Math.max(...RULE_SETS[rule].sizes) } as const;
  await pool.act({ variant, acts, level: 'master' });
  await pool.hint({ variant, acts });
}
clearInterval(watch);
await pool.close();
console.log(`One worker: ${(most - before).toFixed(0)} MiB of resident memory at most`);
