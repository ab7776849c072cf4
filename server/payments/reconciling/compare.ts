import Big from 'big.js';
import { sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { sum, toMinor } from '#shared/money/amount';
import { addDays } from '#shared/reports/period';
import { currencyOf } from '../../catalogue/currencies';
import type { Time } from '../../clock';
import type { Tables } from '../../db/tables';
import { moneyAccount } from '../../ledger/accounts';
import type { MoneyAccountRow } from '../../office/office';
import type { View } from '../../office/transact';
import { feeAccountOf } from '../fees';
import { unbookedOn, unseenIn } from './open-items';
import type { Balance, Span } from './outside';

/** The balance outside is `books + timing + unbooked - unseen + unexplained`. */
export interface Comparison {
  books: bigint;
  /** Money on which both sides agree, and which they date on either side of the moment. */
  timing: bigint;
  unbooked: bigint;
  unseen: bigint;
  unexplained: bigint;
}

const signedLine = sql<bigint>`case direction when 'in' then "paymentLines".amount else -"paymentLines".amount end`;

async function totalOf<D, T extends keyof D>(
  query: SelectQueryBuilder<D, T, object>,
  amount: Expression<unknown>,
): Promise<bigint> {
  const { total } = await query
    .select(sql`sum(${amount})`.as('total'))
    .$castTo<{ total: bigint | null }>()
    .executeTakeFirstOrThrow();
  return total ?? 0n;
}

/** Whether the balance counts a line. A transaction that is in no block has not moved it. */
function isCounted({ until, partialFrom }: Balance): Expression<SqlBool> {
  return sql`("paymentLines".at < ${until} and ("paymentLines".at < ${partialFrom} or "seenAt" < ${until})
    and coalesce(confirmations, 1) > 0)`;
}

function entriesOn(
  { db }: View,
  { id, currency }: MoneyAccountRow,
): SelectQueryBuilder<Tables, 'entries', object> {
  return db
    .selectFrom('entries')
    .where('entries.account', '=', moneyAccount(id))
    .where('entries.currency', '=', currency);
}

/** Above any entry's id. */
const LEDGER_END = 2_147_483_647;

/** The id of the ledger's first entry made at this moment or later. */
async function firstEntryFrom({ db }: View, moment: Time): Promise<number> {
  const made = db
    .selectFrom('transactions')
    .select('id')
    // The books' day differs from the day in UTC by one at most.
    .where('day', '>=', addDays(moment.slice(0, 10), -1))
    .where('at', '>=', moment)
    .orderBy('day')
    .orderBy('id')
    .limit(1);
  const first = await db
    .selectFrom('entries')
    .select('id')
    .where('transactionId', '>=', made)
    .orderBy('transactionId')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  return first?.id ?? LEDGER_END;
}

/** Whether the account's books open with a balance that was entered after this moment. */
async function opensAfter(view: View, account: MoneyAccountRow, moment: Time): Promise<boolean> {
  const first = await entriesOn(view, account)
    .innerJoin('transactions as made', 'made.id', 'entries.transactionId')
    .leftJoin('paymentLines as line', 'line.transactionId', 'made.id')
    .select(['made.at', 'made.kind', 'line.id as lineId'])
    .orderBy('entries.id')
    .limit(1)
    .executeTakeFirst();
  return (
    !!first && first.at >= moment && first.lineId === null && ['adjustment', 'share_out'].includes(first.kind)
  );
}

async function timingOf(
  view: View,
  account: MoneyAccountRow,
  balance: Balance,
  firstLater: number,
): Promise<bigint> {
  const amount = sql.ref('entries.amount');
  const later = entriesOn(view, account).where('entries.id', '>=', firstLater);
  const standing = view.db.selectFrom('paymentLines').where('state', '!=', 'dropped');
  const linesOf = (column: string): SelectQueryBuilder<Tables, 'paymentLines', object> =>
    standing.select('paymentLines.id').where('paymentLines.transactionId', '=', sql.ref<number>(column));

  const bookedLater = later.where((eb) =>
    // `+ 0` keeps the planner on the index by transaction.
    eb.exists(
      linesOf('entries.transactionId')
        .where(sql`"accountId" + 0`, '=', account.id)
        .where(isCounted(balance)),
    ),
  );
  const voidedLater = later
    .innerJoin('transactions as reversal', 'reversal.id', 'entries.transactionId')
    .innerJoin('transactions as original', 'original.id', 'reversal.reverses')
    .where('original.at', '<', balance.until)
    .where((eb) => eb.not(eb.exists(linesOf('original.id'))))
    .where((eb) => eb.not(eb.exists(linesOf('reversal.id'))));
  const shownLater = standing
    .leftJoin('transactions as made', 'made.id', 'paymentLines.transactionId')
    .where('accountId', '=', account.id)
    .where('paymentLines.at', '>=', balance.partialFrom)
    .where((eb) => eb.not(isCounted(balance)))
    .where((eb) => eb('made.at', '<', balance.until).or('explanation', '=', 'earlier'));
  return (
    (await totalOf(bookedLater, amount)) +
    (await totalOf(voidedLater, amount)) -
    (await totalOf(shownLater, signedLine))
  );
}

/** What the network took from this account for lines that wait, a token's among them. A fee is booked with its line. */
async function unbookedFees(
  { db, office }: View,
  account: MoneyAccountRow,
  balance: Balance,
): Promise<bigint> {
  const { kind, asset, scale } = currencyOf(office, account.currency);
  if (kind !== 'crypto') return 0n;
  const lines = await db
    .selectFrom('paymentLines')
    .selectAll()
    .where('state', 'in', ['confirming', 'unexplained'])
    .where('feeAsset', '=', asset)
    .where('feeBookingId', 'is', null)
    .where(isCounted(balance))
    .execute();
  const paidHere = lines.filter((line) => feeAccountOf(office, line)?.id === account.id);
  return sum(paidHere.map(({ fee }) => toMinor(new Big(fee ?? 0).round(scale).toFixed(), scale)));
}

/** Null if the balance is older than the account's books. */
export async function compare(
  view: View,
  account: MoneyAccountRow,
  balance: Balance,
  spans: Span[],
): Promise<Comparison | null> {
  if (await opensAfter(view, account, balance.until)) return null;
  const firstLater = await firstEntryFrom(view, balance.until);
  const last = await entriesOn(view, account)
    .select('balanceAfter')
    .where('id', '<', firstLater)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const books = last?.balanceAfter ?? 0n;
  const timing = await timingOf(view, account, balance, firstLater);
  const lines = await totalOf(unbookedOn(view, account.id).where(isCounted(balance)), signedLine);
  const unbooked = lines - (await unbookedFees(view, account, balance));
  const records = unseenIn(view, account.id, spans, 'until').where('at', '<', balance.until);
  const unseen = await totalOf(records, sql.ref('amount'));
  return {
    books,
    timing,
    unbooked,
    unseen,
    unexplained: balance.amount - (books + timing + unbooked - unseen),
  };
}
