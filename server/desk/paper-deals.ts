import type { BookedDeal, PaperDeal } from '#shared/desk/calls';
import { flagPaperDeal } from '../blocks/at-desk';
import { amountText, steppedAmountIn } from '../catalogue/currencies';
import { CLOCK_SLACK_SECONDS, DAY_SECONDS, later } from '../clock';
import type { User } from '../http/caller';
import { requireCash } from '../ledger/pools';
import type { Tx } from '../office/transact';
import { CLOSED_DIRECTION, findDirection, NO_RELIEF, priceOf } from '../rates/prices';
import { priceRecordOf } from '../rates/valuation';
import { conflict, invalid } from '../refusal';
import { atRate, bookDeal, customerColumns, requireCashPair } from './deals';
import { findShift, requireOpen, type TillShift } from './shifts';

const PAPER_MAX_AGE_DAYS = 31;

async function requireNewPaper(
  tx: Tx,
  { tillId }: TillShift,
  reference: string,
  madeAt: string,
): Promise<void> {
  if (
    madeAt > later(tx.now, CLOCK_SLACK_SECONDS) ||
    madeAt < later(tx.now, -PAPER_MAX_AGE_DAYS * DAY_SECONDS)
  ) {
    throw invalid('madeAt', {
      ru: `Укажите время в пределах последнего ${PAPER_MAX_AGE_DAYS} дня`,
      en: `Give a time within the last ${PAPER_MAX_AGE_DAYS} days`,
    });
  }
  const entered = await tx.db
    .selectFrom('deals')
    .select('id')
    .where('tillId', '=', tillId)
    .where('paperReference', '=', reference)
    .where('reversedAt', 'is', null)
    .executeTakeFirst();
  if (entered) {
    throw conflict('duplicate_reference', {
      ru: `Бланк ${reference} уже внесён`,
      en: `The paper ${reference} has already been entered`,
    });
  }
}

/** The cash has already changed hands, so today's rate, the limits and what is held do not stand in its way. */
export async function enterPaperDeal(
  tx: Tx,
  shiftId: number,
  paper: PaperDeal,
  user: User,
): Promise<BookedDeal> {
  const shift = requireOpen(await findShift(tx, shiftId));
  const paperReference = paper.reference.toUpperCase();
  const madeAt = new Date(paper.madeAt).toISOString();
  await requireNewPaper(tx, shift, paperReference, madeAt);
  requireCashPair(tx, paper);
  const direction = await findDirection(tx, paper);
  if (!direction) throw invalid('to', CLOSED_DIRECTION);

  const price = atRate(
    priceOf(tx.office, direction, NO_RELIEF, shift.branchId),
    { in: paper.give, out: paper.get },
    'get',
  );
  const record = priceRecordOf(
    { ...price, fee: 0n },
    {
      give: steppedAmountIn(price.from, 'give', paper.give),
      get: steppedAmountIn(price.to, 'get', paper.get),
    },
  );
  await requireCash(tx, shift.account, record.to, record.get);
  const customer = await customerColumns(tx, record, paper.customer ?? undefined);
  const booked = await bookDeal(
    tx,
    shift,
    { ...record, ...customer, terms: 'paper', approvedBy: user.id, paperReference, madeAt },
    user.id,
  );
  await flagPaperDeal(tx, booked.id, amountText(record.give, price.from), paper.customer);
  return booked;
}
