import { HOUR_SECONDS, isPending, later } from '../clock';
import type { Db } from '../db/database';
import { readFact, writeFact } from '../office/facts';
import type { Service } from '../office/service';
import type { Tx } from '../office/transact';
import { readMailServer } from './mail-server';
import { queueLetter } from './outbox';

// With no mail server none of these is queued: it would come too late to help.

const NEXT_PAUSE_LETTER = 'nextPauseLetterAt';
const OVERDRAWN = 'overdrawnCurrencies';

async function tellManagers(tx: Tx, overdrawn?: string): Promise<void> {
  const managers = await tx.db.selectFrom('users').select('email').where('staff', '=', 'manager').execute();
  for (const { email } of managers) await queueLetter(tx, 'directions_paused', email, 'ru', overdrawn);
}

/** At most one an hour, since a rate can pause and resume all day. */
export async function queuePauseLetters(tx: Tx): Promise<void> {
  const { db, now } = tx;
  if (!(await readMailServer(db)) || isPending(await readFact(db, NEXT_PAUSE_LETTER), now, HOUR_SECONDS))
    return;
  await writeFact(db, NEXT_PAUSE_LETTER, later(now, HOUR_SECONDS));
  await tellManagers(tx);
}

/** The currencies with a pool that is overdrawn, and those that were when the managers were last told. */
async function readOverdrafts(db: Db): Promise<{ now: string[]; told: string[] }> {
  const pools = await db
    .selectFrom('pools')
    .select('currency')
    .distinct()
    .whereRef('balance', '<', 'held')
    .orderBy('currency')
    .execute();
  const told = JSON.parse((await readFact(db, OVERDRAWN)) ?? '[]') as string[];
  return { now: pools.map(({ currency }) => currency), told };
}

/** One letter each time that a reserve becomes overdrawn. It takes the write lock only when that has changed. */
export async function queueOverdraftLetters({ database: { reader }, transact }: Service): Promise<void> {
  const seen = await readOverdrafts(reader);
  if (seen.now.join() === seen.told.join() || !(await readMailServer(reader))) return;
  await transact(async (tx) => {
    const { now, told } = await readOverdrafts(tx.db);
    await writeFact(tx.db, OVERDRAWN, JSON.stringify(now));
    for (const currency of now) if (!told.includes(currency)) await tellManagers(tx, currency);
  });
}
