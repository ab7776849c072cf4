import { idIn, type LedgerSubject } from '#shared/ledger/subjects';
import type { CostCategory } from '#shared/reserves/cost-categories';
import type { Db } from '../../db/database';

/** What the claim, deal, booking or reward behind a transaction knows, and the ledger does not. */
export interface SubjectRecord {
  branchId?: number | null;
  cashierId?: number;
  category?: CostCategory | null;
  /** What it added to worth, by the prices known when it was made. */
  storedGain: bigint;
  storedTurnover?: bigint;
}

const EXCHANGE = ['branchId', 'earnings as storedGain', 'baseValue as storedTurnover'] as const;

type Reader = (db: Db, ids: number[]) => Promise<(SubjectRecord & { id: number })[]>;

const readers = {
  claim: (db, ids) =>
    db.selectFrom('claims').select('number as id').select(EXCHANGE).where('number', 'in', ids).execute(),
  deal: (db, ids) =>
    db.selectFrom('deals').select(['id', 'cashierId']).select(EXCHANGE).where('id', 'in', ids).execute(),
  async booking(db, ids) {
    const rows = db.selectFrom('bookings').select(['id', 'category', 'cost']).where('id', 'in', ids);
    return (await rows.execute()).map(({ cost, ...row }) => ({ ...row, storedGain: -cost }));
  },
  async reward(db, ids) {
    const rows = db.selectFrom('rewards').select(['id', 'cost']).where('id', 'in', ids);
    return (await rows.execute()).map(({ id, cost }) => ({ id, storedGain: -cost }));
  },
} satisfies Record<string, Reader>;

export async function readRecords(db: Db, subjects: LedgerSubject[]): Promise<Map<string, SubjectRecord>> {
  const records = new Map<string, SubjectRecord>();
  for (const kind of Object.keys(readers) as (keyof typeof readers)[]) {
    const ids = subjects.flatMap((subject) => idIn(subject, kind) ?? []);
    if (ids.length === 0) continue;
    for (const record of await readers[kind](db, ids)) records.set(`${kind}:${record.id}`, record);
  }
  return records;
}
