import type { SelectQueryBuilder } from 'kysely';
import type { Unchecked, UncheckedName } from '#shared/backups/restore-calls';
import { toDecimal } from '#shared/money/amount';
import { audit } from '../audit/audit';
import { currencyOf } from '../catalogue/currencies';
import { asStaff } from '../claims/actor';
import { claimNumbered } from '../claims/find';
import { takeStep } from '../claims/steps';
import { takeClaim } from '../claims/taking';
import { takeUnmatched } from '../claims/unmatched';
import type { Db } from '../db/database';
import { countOf, readPage } from '../db/paging';
import type { Tables } from '../db/tables';
import type { CashLine } from '../desk/sums';
import { cashOf } from '../desk/transits';
import type { User } from '../http/caller';
import type { Handlers } from '../http/handler';
import { takeWithdrawal } from '../loyalty/withdrawals';
import type { Tx, View } from '../office/transact';
import { conflict } from '../refusal';
import { readLastRestore } from './aftermath';
import { lostEvents } from './lost-events';

/** A claim that a manager has unfrozen on its own page has been checked too. */
export function stillUnchecked(db: Db): SelectQueryBuilder<Tables, 'uncheckedMoney', object> {
  return db
    .selectFrom('uncheckedMoney')
    .where((eb) =>
      eb.or([
        eb('kind', '!=', 'claim'),
        eb.exists(
          eb
            .selectFrom('claims')
            .select('claims.number')
            .whereRef('claims.number', '=', 'uncheckedMoney.number')
            .where('frozen', '=', true),
        ),
      ]),
    );
}

/** What could leave the office. */
async function sumsOf(view: View, { kind, number }: UncheckedName): Promise<CashLine[]> {
  const { db } = view;
  if (kind === 'rewards') return [];
  if (kind === 'transit') return cashOf(view, number);
  if (kind === 'receipt')
    return db.selectFrom('receipts').select(['currency', 'amount']).where('id', '=', number).execute();
  if (kind === 'withdrawal')
    return db
      .selectFrom('withdrawals')
      .select(['currency', 'payout as amount'])
      .where('id', '=', number)
      .execute();
  const claim = await claimNumbered(db, number);
  return claim.status === 'refund_due'
    ? [{ currency: claim.from, amount: claim.received }]
    : [{ currency: claim.to, amount: claim.get }];
}

async function present(view: View, name: UncheckedName): Promise<Unchecked> {
  const { kind, number } = name;
  const lost =
    kind === 'rewards'
      ? lostEvents(view.db).where('action', '=', 'withdrawal.paid')
      : lostEvents(view.db).where('subject', '=', `${kind}:${number}`);
  return {
    ...name,
    uuid: kind === 'claim' ? (await claimNumbered(view.db, number)).uuid : null,
    sums: (await sumsOf(view, name)).map(({ currency, amount }) => ({
      currency,
      amount: toDecimal(amount, currencyOf(view.office, currency).scale),
    })),
    lost: (await lost.limit(1).executeTakeFirst()) ?? null,
  };
}

/** Taking it in the same step leaves no moment in which a cashier could pay it again. */
async function markChecked(
  tx: Tx,
  { kind, number }: UncheckedName,
  take: boolean,
  user: User,
): Promise<void> {
  if ((await countOf(stillUnchecked(tx.db).where('kind', '=', kind).where('number', '=', number))) === 0)
    throw conflict('wrong_status', { ru: 'Это уже проверено', en: 'This has already been checked' });
  await tx.db.deleteFrom('uncheckedMoney').where('kind', '=', kind).where('number', '=', number).execute();
  const subject = kind === 'rewards' ? 'backups' : (`${kind}:${number}` as const);
  await audit(tx, { actorId: user.id, action: 'backup.money_checked', subject });
  if (take) await audit(tx, { actorId: user.id, action: 'backup.found_paid', subject });
  tx.notify({ topic: 'queue', to: ['staff'] });

  if (kind === 'claim') {
    const { uuid } = await claimNumbered(tx.db, number);
    await takeStep(tx, uuid, asStaff(user), 'unfreeze');
    if (take) await takeClaim(tx, uuid, asStaff(user));
  }
  if (take && kind === 'receipt') {
    await tx.db.updateTable('receipts').set({ foundPaid: true }).where('id', '=', number).execute();
    await takeUnmatched(tx, number, asStaff(user));
  }
  if (take && kind === 'withdrawal') {
    await tx.db.updateTable('withdrawals').set({ foundPaid: true }).where('id', '=', number).execute();
    await takeWithdrawal(tx, number, user.id);
  }
}

export const restoreHandlers = {
  'desk.lastRestore': async ({ view: { db } }) => ({
    restore: await readLastRestore(db),
    unchecked: await countOf(stillUnchecked(db)),
  }),
  'office.unchecked': async ({ view, query }) => {
    const page = await readPage(stillUnchecked(view.db).selectAll().orderBy('kind').orderBy('number'), query);
    return { ...page, results: await Promise.all(page.results.map((name) => present(view, name))) };
  },
  'office.markChecked': async ({ tx, body: { take = false, ...name }, user }) => {
    await markChecked(tx, name, take, user);
    return {};
  },
  'office.lostEvents': ({ view, query }) => readPage(lostEvents(view.db), query),
} satisfies Handlers;
