import { cpus } from 'node:os';
import { misses, rowOf, type Figure } from './figure';

/** Each yields its figures as it measures them. Name some on the command line to run only those. */
const suites: Record<string, () => Promise<{ default: () => AsyncIterable<Figure> }>> = {
  start: () => import('./app/start'),
  window: () => import('./app/window'),
  kiosk: () => import('./app/kiosk'),
  payment: () => import('./app/payment'),
  site: () => import('./site/phone'),
  service: () => import('./service/sqlite'),
  prices: () => import('./service/prices'),
  scale: () => import('./service/sqlite-scale'),
  heavy: () => import('./service/heavy'),
  books: () => import('./service/books'),
  statements: () => import('./service/statements'),
  'ledger-scale': async () => ({ default: (await import('./service/heavy')).tenfoldLedger }),
  'postgres-scale': () => import('./service/postgres-scale'),
  postgres: () => import('./service/postgres'),
};

/** It writes gigabytes, so it runs only when named. */
const BY_NAME_ONLY = 'ledger-scale';

const named = process.argv.slice(2);
const asked = named.length > 0 ? named : Object.keys(suites).filter((name) => name !== BY_NAME_ONLY);
const unknown = asked.find((name) => !(name in suites));
if (unknown)
  throw new Error(`There is no benchmark "${unknown}". There are: ${Object.keys(suites).join(', ')}`);

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
console.log('| What | Measured | Figure | Target | |\n| --- | --- | --- | --- | --- |');
let missed = 0;
for (const [name, load] of Object.entries(suites)) {
  if (!asked.includes(name)) continue;
  for await (const figure of (await load()).default()) {
    console.log(rowOf(figure));
    if (misses(figure)) missed++;
  }
}
console.log(`\n${missed} missed`);
process.exit(0);
