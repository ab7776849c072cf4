import type { Language } from '#shared/i18n/language';
import type { LetterText } from '#shared/mail/calls';
import type { BulletinRow } from '../bulletins/tables';
import { notifyOfBulletins, wordingOf } from '../bulletins/tell-managers';
import { DAY_SECONDS, horizon, later, secondsBetween, type Time } from '../clock';
import type { Db } from '../db/database';
import { LEASE_SECONDS, LONGEST_PAUSE_SECONDS, pauseAfter } from '../mail/retries';
import type { Service } from '../office/service';
import type { Tx } from '../office/transact';
import { readAddresses } from './addresses';

const GIVE_UP_SECONDS = 7 * DAY_SECONDS;

const words = {
  advice: {
    ru: 'Если вы этого не ждали, сразу проверьте журнал действий.',
    en: 'If you did not expect this, check the audit log at once.',
  },
  open: { ru: 'Посмотреть', en: 'Take a look' },
};

function wordBulletin(bulletin: BulletinRow, languages: Language[]): LetterText {
  const { title, text, path } = wordingOf(bulletin);
  return {
    subject: languages.map((language) => title[language]).join(' / '),
    paragraphs: languages.map(
      (language) => `${title[language]}. ${text[language]} ${words.advice[language]}`,
    ),
    link: { label: languages.map((language) => words.open[language]).join(' / '), path },
  };
}

function nextDue(db: Db, now: Time): Promise<BulletinRow | undefined> {
  return db
    .selectFrom('bulletins')
    .selectAll()
    .where('dueAt', 'is not', null)
    .where((eb) => eb('dueAt', '<=', now).or('dueAt', '>', horizon(now, LONGEST_PAUSE_SECONDS)))
    .orderBy('dueAt')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
}

/** Takes a bulletin for this instance alone. */
async function lease(tx: Tx): Promise<BulletinRow | undefined> {
  const due = await nextDue(tx.db, tx.now);
  if (!due) return undefined;
  // A command at the server runs in a process of its own, whose events reach no window.
  if (due.attempts === 0) notifyOfBulletins(tx);
  const leased = { attempts: due.attempts + 1, dueAt: later(tx.now, LEASE_SECONDS) };
  await tx.db.updateTable('bulletins').set(leased).where('id', '=', due.id).execute();
  return { ...due, ...leased };
}

function nextTry({ at, attempts }: BulletinRow, now: Time): Time | null {
  if (secondsBetween(at, now) > GIVE_UP_SECONDS) return null;
  return later(now, pauseAfter(attempts));
}

async function send(service: Service, bulletin: BulletinRow): Promise<void> {
  const told = bulletin.toldTo.split(' ').filter(Boolean);
  const owed = (await readAddresses(service, 'supervise')).filter(({ key }) => !told.includes(key));
  const sending = owed.map(async (address) => {
    const undelivered = await address.send((languages) => wordBulletin(bulletin, languages));
    if (!undelivered) told.push(address.key);
    else
      service.log.warn({ medium: address.medium, reason: undelivered.failure.en }, 'A bulletin was not sent');
  });
  await Promise.all(sending);
  const isDone = owed.every(({ key }) => told.includes(key));
  await service.transact(({ db, now }) =>
    db
      .updateTable('bulletins')
      .set({ toldTo: told.join(' '), dueAt: isDone ? null : nextTry(bulletin, now) })
      .where('id', '=', bulletin.id)
      .execute(),
  );
}

/** Sends what is due to wherever alerts go. It takes the write lock only when there is something to send. */
export async function sendBulletins(service: Service): Promise<void> {
  while (!service.cutOff?.aborted && (await nextDue(service.database.reader, service.clock()))) {
    const bulletin = await service.transact(lease);
    if (bulletin) await send(service, bulletin);
  }
}
