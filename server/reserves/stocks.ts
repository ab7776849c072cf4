import type { Shown } from '#shared/api/fields';
import { BASE_SCALE, toDecimal, type Decimal } from '#shared/money/amount';
import { whole } from '#shared/money/fraction';
import type { Stock } from '#shared/reserves/calls';
import { audit } from '../audit/audit';
import { working } from '../catalogue/archived';
import { amountIn, currencyOf } from '../catalogue/currencies';
import { readStocking } from '../desk/usual-levels';
import { ONLINE, UNASSIGNED } from '../ledger/accounts';
import { Pools } from '../ledger/pools';
import { requireShown } from '../office/shown';
import type { Tx, View } from '../office/transact';
import { bookValue } from '../rates/valuation';

function levelOf(available: bigint, lowMark: bigint, offered: boolean, stocked: boolean): Stock['level'] {
  if (available < 0n) return 'overdrawn';
  if (!stocked) return 'enough';
  if (available === 0n && offered) return 'empty';
  return available < lowMark ? 'low' : 'enough';
}

/** Every pool, with nothing in it too, as the manager sees it. */
export async function readStocks(view: View): Promise<Stock[]> {
  const { db, office } = view;
  const pools = await Pools.read(view);
  const marks = await db.selectFrom('lowMarks').selectAll().execute();
  const payable = await db
    .selectFrom('directions')
    .select('to')
    .distinct()
    .where('enabled', '=', true)
    .execute();
  const loose = await db.selectFrom('balances').selectAll().where('account', '=', UNASSIGNED).execute();
  const unassigned = new Map(loose.map(({ currency, amount }) => [currency, amount]));
  const lowMarks = new Map(marks.map(({ currency, amount }) => [currency, amount]));
  const isMeant = await readStocking({ db, office });
  const offered = new Set(payable.map(({ to }) => to));

  return working(office.currencies.values()).flatMap((currency) => {
    const { code, scale } = currency;
    const lowMark = lowMarks.get(code) ?? 0n;
    const places = currency.kind === 'cash' ? working(office.branches).map(({ id }) => id) : [null];
    return places.map((branchId) => {
      const pool = { currency: code, branchId: branchId ?? ONLINE };
      const { balance, held, frozen, available } = pools.of(pool);
      // With no usual level to go by, a branch stocks what it has ever held.
      const stocked = branchId === null || (isMeant(pool) ?? pools.has(pool));
      return {
        currency: code,
        branchId,
        balance: toDecimal(balance, scale),
        unassigned: toDecimal(unassigned.get(code) ?? 0n, scale),
        held: toDecimal(held, scale),
        frozen: toDecimal(frozen, scale),
        available: toDecimal(available, scale),
        value: toDecimal(bookValue(currency, whole(available)), BASE_SCALE),
        lowMark: toDecimal(lowMark, scale),
        level: levelOf(available, lowMark, offered.has(code), stocked),
      };
    });
  });
}

export async function setLowMark(
  tx: Tx,
  code: string,
  mark: Decimal,
  actorId: number | null,
  shown?: Shown,
): Promise<void> {
  const currency = currencyOf(tx.office, code);
  const amount = amountIn(currency, 'amount', mark);
  const stored = await tx.db
    .selectFrom('lowMarks')
    .select('amount')
    .where('currency', '=', code)
    .executeTakeFirst();
  const lowMark = toDecimal(stored?.amount ?? 0n, currency.scale);
  requireShown(shown, { lowMark }, ['lowMark']);
  await tx.db
    .insertInto('lowMarks')
    .values({ currency: code, amount })
    .onConflict((row) => row.column('currency').doUpdateSet({ amount }))
    .execute();
  await audit(tx, {
    actorId,
    action: 'reserve.low_mark_set',
    subject: `reserve:${code}`,
    details: { amount: toDecimal(amount, currency.scale) },
    before: { amount: lowMark },
  });
}
