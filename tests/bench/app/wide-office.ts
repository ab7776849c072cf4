import { join } from 'node:path';
import Libsql from 'libsql';
import { sqliteFileOf } from '#server/db/open';
import type { Rig } from '../service/rig';

export const DIRECTIONS = 5000;
const ADDED_CURRENCIES = 72;

/** The demo office, with copies of one currency and of one direction until it has `DIRECTIONS`. */
export async function serveWideOffice(rig: Rig) {
  await (await rig.serve('wide')).stop();
  const db = new Libsql(sqliteFileOf({ folder: join(rig.folder, 'wide', 'demo') }));
  const rows = (query: string) => db.prepare(query).all() as Record<string, any>[];
  const insert = (table: string, row: object) => {
    const columns = Object.keys(row);
    const places = columns.map(() => '?').join();
    db.prepare(`insert into ${table} ("${columns.join('","')}") values (${places})`).run(Object.values(row));
  };

  db.transaction(() => {
    const [currency] = rows(`select * from currencies where code = 'SBERRUB'`);
    const [direction] = rows(`select * from directions where "to" = 'SBERRUB'`);
    const codes = Array.from({ length: ADDED_CURRENCIES }, (_, index) => `BANK${index}RUB`);
    for (const [index, code] of codes.entries()) {
      const names = { name: `Банк ${index}`, nameEn: `Bank ${index}` };
      insert('currencies', { ...currency, ...names, code, position: 100 + index });
      insert('"depositAccounts"', { currency: code, account: `DEMO-${code}`, holder: '', enabled: 1 });
    }
    const pairs = codes.flatMap((from) => codes.filter((to) => to !== from).map((to) => ({ from, to })));
    for (const pair of pairs.slice(0, DIRECTIONS - rows('select 1 from directions').length)) {
      insert('directions', { ...direction, ...pair, followsMarket: 0, baseIn: '1', baseOut: '1' });
    }
  })();
  db.close();
  return rig.serve('wide');
}
