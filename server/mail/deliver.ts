import type { LetterText } from '#shared/mail/calls';
import { horizon, HOUR_SECONDS, later, type Time } from '../clock';
import type { Db } from '../db/database';
import { spendLimit } from '../limits/limits';
import type { Service } from '../office/service';
import type { Tx } from '../office/transact';
import { Refusal } from '../refusal';
import { readStationery } from './layout';
import { readMailServer } from './mail-server';
import { mailboxOf } from './mailbox';
import { notifyOfMail } from './outbox';
import { LEASE_SECONDS, LONGEST_PAUSE_SECONDS, pauseAfter } from './retries';
import { sendBySmtp } from './smtp';
import type { SendFailure } from './smtp-failure';
import type { LetterRow } from './tables';

/** Mail providers allow one account only a few connections at once. */
const LETTERS_AT_ONCE = 3;

/** Anyone can place and cancel claims under a stranger's address. */
const CLAIM_LETTERS = { max: 60, seconds: HOUR_SECONDS };

function dueLetters(db: Db, now: Time): Promise<LetterRow[]> {
  return db
    .selectFrom('letters')
    .selectAll()
    .where((eb) =>
      eb.or([
        eb('dueAt', '<=', now),
        eb('dueAt', '>', horizon(now, LONGEST_PAUSE_SECONDS)),
        // Only a letter that has failed waits longer than a lease.
        eb('dueAt', '>', horizon(now, LEASE_SECONDS)).and(eb('state', '=', 'sending').or('attempts', '=', 0)),
      ]),
    )
    .orderBy('dueAt')
    .orderBy('id')
    .limit(LETTERS_AT_ONCE)
    .execute();
}

async function wouldFlood(tx: Tx, { claimNumber, recipient }: LetterRow): Promise<boolean> {
  if (claimNumber === null) return false;
  return spendLimit(tx, { key: `claim-letters:${mailboxOf(recipient)}`, ...CLAIM_LETTERS }).then(
    () => false,
    (error: unknown) => error instanceof Refusal || Promise.reject(error),
  );
}

/** Takes letters for this instance alone. */
async function lease(tx: Tx): Promise<{ letter: LetterRow; text: LetterText }[]> {
  const leased = [];
  for (const due of await dueLetters(tx.db, tx.now)) {
    if (await tx.hooks.isOutdated(tx, due)) {
      await tx.db.deleteFrom('letters').where('id', '=', due.id).execute();
      continue;
    }
    if (due.attempts === 0 && (await wouldFlood(tx, due))) {
      await tx.db
        .updateTable('letters')
        .set({ state: 'failed', dueAt: null })
        .where('id', '=', due.id)
        .execute();
      continue;
    }
    const letter = await tx.db
      .updateTable('letters')
      .set({ state: 'sending', attempts: due.attempts + 1, dueAt: later(tx.now, LEASE_SECONDS) })
      .where('id', '=', due.id)
      .returningAll()
      .executeTakeFirstOrThrow();
    leased.push({ letter, text: await tx.hooks.composeLetter(tx, letter) });
  }
  return leased;
}

function outcomeOf(now: Time, { attempts }: LetterRow, failure: SendFailure | null): Partial<LetterRow> {
  if (!failure) return { state: 'sent', fault: null, dueAt: null };
  const { fault, permanent } = failure;
  if (permanent) return { state: 'failed', fault, dueAt: null };
  return { state: 'waiting', fault, dueAt: later(now, pauseAfter(attempts)) };
}

/** Sends the next few letters. It takes the write lock only when there is something to send. */
export async function deliverLetters(service: Service): Promise<void> {
  const { reader } = service.database;
  const server = await readMailServer(reader, service.key);
  if (!server || (await dueLetters(reader, service.clock())).length === 0) return;
  const stationery = await readStationery(service);

  const sending = (await service.transact(lease)).map(async ({ letter, text }) => {
    const failure = await sendBySmtp(server, stationery, letter.recipient, text, { signal: service.cutOff });
    if (failure) service.log.warn({ letter: letter.id, cause: failure.cause }, 'A letter was not sent');
    await service.transact(async (tx) => {
      await tx.db
        .updateTable('letters')
        .set(outcomeOf(tx.now, letter, failure))
        .where('id', '=', letter.id)
        .where('attempts', '=', letter.attempts)
        .execute();
      notifyOfMail(tx);
    });
  });
  await Promise.all(sending);
}
