import { HOUR_SECONDS, later } from '../clock';
import type { Tx } from '../db/transact';
import { readFact, writeFact } from '../office/facts';
import { readMailServer } from './mail-server';
import { queueLetter } from './outbox';

const NEXT_PAUSE_LETTER = 'nextPauseLetterAt';

/** At most one an hour, since a rate can pause and resume all day. With no mail server it would come too late to help. */
export async function queuePauseLetters(tx: Tx): Promise<void> {
  const { db, now } = tx;
  if (!(await readMailServer(db)) || ((await readFact(db, NEXT_PAUSE_LETTER)) ?? '') > now) return;
  await writeFact(db, NEXT_PAUSE_LETTER, later(now, HOUR_SECONDS));
  const managers = await db.selectFrom('users').select('email').where('staff', '=', 'manager').execute();
  for (const { email } of managers) await queueLetter(tx, 'directions_paused', email, 'ru');
}
