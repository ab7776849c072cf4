import { sql, type SelectQueryBuilder } from 'kysely';
import type { Shown } from '#shared/api/fields';
import { openStatuses } from '#shared/claims/status';
import type { Localized } from '#shared/i18n/language';
import type { Overdue, Periods, Retention } from '#shared/privacy/calls';
import { audit } from '../audit/audit';
import { postBulletin, tellManagers } from '../bulletins/tell-managers';
import { DAY_SECONDS, later, secondsBetween, type Time } from '../clock';
import type { Db } from '../db/database';
import { countOf } from '../db/paging';
import type { Tables } from '../db/tables';
import { readFact, writeFact } from '../office/facts';
import type { Service } from '../office/service';
import { requireShown } from '../office/shown';
import type { Tx, View } from '../office/transact';
import { conflict } from '../refusal';
import { deleteChats, deleteDocuments, deleteSlips } from './deleting';

const FACT = 'retention';
const PATH = '/office/personal-data';
/** A desk may be off for a long weekend. A longer gap cannot be told from a clock that has jumped. */
const MAX_GAP_SECONDS = 4 * DAY_SECONDS;
/** A bank's receipt only helps to find the payment, and shows a person's name and card. */
const MAX_SLIP_DAYS = 30;
/** A document may weigh megabytes, all of which are overwritten. */
const DELETED_AT_ONCE = 10;

interface State extends Periods {
  /** The last time that the clock was believed. */
  seenAt: Time | null;
  /** The managers have been told of the pause. */
  told?: boolean;
}

async function readState(db: Db): Promise<State> {
  const stored = await readFact(db, FACT);
  return stored ? (JSON.parse(stored) as State) : { documentDays: null, chatDays: null, seenAt: null };
}

function isOn({ documentDays, chatDays }: Periods): boolean {
  return documentDays !== null || chatDays !== null;
}

function hasJumped({ seenAt }: State, now: Time): boolean {
  return seenAt !== null && secondsBetween(seenAt, now) > MAX_GAP_SECONDS;
}

export async function readRetention({ db, now }: View): Promise<Retention> {
  const state = await readState(db);
  const { documentDays, chatDays, seenAt } = state;
  return { documentDays, chatDays, pausedSince: isOn(state) && hasJumped(state, now) ? seenAt : null };
}

type Ids<T extends keyof Tables> = SelectQueryBuilder<Tables, T, { id: number }>;

/** Open, frozen, or with money that came after it had ended and is still to go back. */
const isUnsettled = sql<boolean>`(claims.status in (${sql.join(openStatuses)}) or claims.frozen
  or exists (select 1 from receipts where receipts."claimNumber" = claims.number and receipts.state = 'unmatched'))`;

/** Whether the claim has been settled, with nothing new in its history, since `cutoff`. */
function isAtRest(claimNumber: string, cutoff: Time): ReturnType<typeof sql<boolean>> {
  return sql<boolean>`exists (select 1 from claims where number = ${sql.ref(claimNumber)} and not ${isUnsettled}
    and not exists (select 1 from "claimEvents" where "claimEvents"."claimNumber" = claims.number and at >= ${cutoff}))`;
}

function overdueIn(
  db: Db,
  { documentDays, chatDays }: Periods,
  now: Time,
): { documents: Ids<'documents'>; slips: Ids<'paymentSlips'>; chats: Ids<'conversations'> } {
  // No time sorts before the empty one.
  const cutoff = (days: number | null): Time => (days === null ? '' : later(now, -days * DAY_SECONDS));
  const unsettled = db.selectFrom('claims').where(isUnsettled);
  return {
    documents: db
      .selectFrom('documents')
      .select('id')
      .where('createdAt', '<', cutoff(documentDays))
      .where(isAtRest('documents.claimNumber', cutoff(documentDays))),
    slips: db
      .selectFrom('paymentSlips')
      .select('claimNumber as id')
      .where(isAtRest('paymentSlips.claimNumber', cutoff(Math.min(documentDays ?? Infinity, MAX_SLIP_DAYS)))),
    chats: db
      .selectFrom('conversations')
      .select('conversations.id')
      .where(sql`(select at from messages where messages.id = "lastMessageId")`, '<', cutoff(chatDays))
      .where((eb) =>
        eb.not(
          eb.or([
            eb.exists(
              unsettled.select('number').where('claims.userId', '=', sql.ref<number>('conversations.userId')),
            ),
            eb.exists(
              eb
                .selectFrom('messages')
                .innerJoin('claims', 'claims.number', 'messages.claimNumber')
                .select('number')
                .whereRef('conversationId', '=', 'conversations.id')
                .where(isUnsettled),
            ),
          ]),
        ),
      ),
  };
}

export async function countOverdue({ db, now }: View, periods: Periods): Promise<Overdue> {
  const { documents, slips, chats } = overdueIn(db, periods, now);
  return { documents: await countOf(documents), slips: await countOf(slips), chats: await countOf(chats) };
}

function periodText(days: number | null): Localized {
  return days === null ? { ru: 'бессрочно', en: 'for good' } : { ru: `${days} дн.`, en: `for ${days} days` };
}

/** Saving also vouches for the clock, since the manager has seen its date and what would go by it. */
export async function setRetention(
  tx: Tx,
  { agreed, shown, ...periods }: Periods & { agreed: Overdue; shown?: Shown },
  actorId: number,
): Promise<Retention> {
  const before = await readRetention(tx);
  requireShown(shown, before, Object.keys(periods));
  const { documents, slips, chats } = await countOverdue(tx, periods);
  if (documents > agreed.documents || slips > agreed.slips || chats > agreed.chats) {
    throw conflict('preview_outdated', {
      ru: 'Будет удалено больше, чем было показано. Сохраните ещё раз, чтобы увидеть новые числа.',
      en: 'More would be deleted than was shown. Save again to see the new figures.',
    });
  }
  await writeFact(tx.db, FACT, JSON.stringify({ ...periods, seenAt: tx.now } satisfies State));
  await audit(tx, { actorId, action: 'retention.set', subject: 'settings', details: periods, before });
  if (periods.documentDays !== before.documentDays || periods.chatDays !== before.chatDays) {
    const [ofDocuments, ofChats] = [periodText(periods.documentDays), periodText(periods.chatDays)];
    await tellManagers(tx, actorId, {
      title: { ru: 'Сроки хранения изменены', en: 'The time that data is kept has changed' },
      text: {
        ru: `Документы хранятся ${ofDocuments.ru}, чаты — ${ofChats.ru}; всё, что старше, удаляется.`,
        en: `Documents are kept ${ofDocuments.en}, and chats ${ofChats.en}. Whatever is older is deleted.`,
      },
      path: PATH,
    });
  }
  return { ...periods, pausedSince: null };
}

/** The time to judge ages by: that of the last look, so that a wrong clock must last before it counts. Null for none. */
async function lookAtClock(tx: Tx): Promise<Time | null> {
  const state = await readState(tx.db);
  const { seenAt, told } = state;
  const jumped = hasJumped(state, tx.now);
  if (!jumped || !isOn(state)) {
    // With no periods set only banks' receipts go, which is not worth a manager's time: a jump is believed a day at a look.
    const believed = jumped && seenAt ? later(seenAt, DAY_SECONDS) : tx.now;
    await writeFact(tx.db, FACT, JSON.stringify({ ...state, seenAt: believed, told: false }));
    return seenAt && (seenAt < tx.now ? seenAt : tx.now);
  }
  if (told) return null;
  await writeFact(tx.db, FACT, JSON.stringify({ ...state, told: true }));
  await postBulletin(tx, {
    title: { ru: 'Удаление старых данных приостановлено', en: 'Deleting old data is paused' },
    text: {
      ru: 'Часы сервиса ушли вперёд на несколько дней, или он долго был выключен. Проверьте дату и сохраните сроки хранения заново.',
      en: "The service's clock has jumped days ahead, or it was off for long. Check the date, and save the periods again.",
    },
    path: PATH,
  });
  return null;
}

const deleters = { documents: deleteDocuments, slips: deleteSlips, chats: deleteChats };

/** Resolves with how many have gone. Each batch is judged as it is deleted, since a claim may have opened again. */
async function deleteOverdue(service: Service, kind: keyof Overdue, asOf: Time): Promise<number> {
  for (let count = 0, after = 0; ;) {
    const ids = await service.transact(async (tx) => {
      const overdue = overdueIn(tx.db, await readState(tx.db), asOf)[kind] as Ids<'documents'>;
      const rows = await tx.db
        .selectFrom(overdue.as('overdue'))
        .select('id')
        .where('id', '>', after)
        .orderBy('id')
        .limit(DELETED_AT_ONCE)
        .execute();
      const found = rows.map(({ id }) => id);
      if (found.length > 0) await deleters[kind](tx, found);
      return found;
    });
    count += ids.length;
    if (ids.length < DELETED_AT_ONCE) return count;
    after = Math.max(...ids);
  }
}

export async function applyRetention(service: Service): Promise<void> {
  const asOf = await service.transact(lookAtClock);
  if (asOf !== null) {
    const details = {
      documents: await deleteOverdue(service, 'documents', asOf),
      slips: await deleteOverdue(service, 'slips', asOf),
      chats: await deleteOverdue(service, 'chats', asOf),
    };
    if (Object.values(details).some(Boolean))
      await service.transact((tx) =>
        audit(tx, { actorId: null, action: 'retention.applied', subject: 'customers', details }),
      );
  }
  // Also for an erasure that found the log in use.
  await service.database.emptyLog();
}
