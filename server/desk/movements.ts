import type { Movement } from '#shared/desk/calls';
import type { CashOrder } from '#shared/desk/order-calls';
import type { TillDocument } from '#shared/desk/schemas';
import { audit } from '../audit/audit';
import { amountIn } from '../catalogue/currencies';
import { vaultAccount } from '../ledger/accounts';
import type { Tx } from '../office/transact';
import { conflict, invalid, REQUIRED } from '../refusal';
import { bookOrder, partyAt, type Order, type Party } from './cash-orders';
import { documentAbout } from './documents';
import { findOpenShift, shiftOf, shiftSubject, type TillShift } from './shifts';
import { shipCash } from './shipments';
import { cashIn, cashText, namedTwice, nothingToMove, type CashLine } from './sums';
import { cashCurrency } from './tills';
import { placeOf, sendCash, transitSubject } from './transits';

function carrierIn({ party }: { party?: string }): string {
  if (!party) throw invalid('party', REQUIRED);
  return party;
}

function vaultParty({ branchId }: TillShift, order: { party?: string }): Party {
  return { account: vaultAccount(branchId), name: carrierIn(order) };
}

async function otherShift(tx: Tx, shift: TillShift, toTillId: number | undefined): Promise<TillShift> {
  if (!toTillId) throw invalid('toTillId', REQUIRED);
  const other = await findOpenShift(tx, 'tillId', toTillId);
  if (!other) {
    throw conflict('no_open_shift', {
      ru: 'В той кассе не открыта смена',
      en: 'No shift is open at that till',
    });
  }
  if (other.id === shift.id || other.branchId !== shift.branchId) {
    throw invalid('toTillId', {
      ru: 'Выберите другую кассу этого отделения',
      en: 'Choose another till of this branch',
    });
  }
  return other;
}

/** The cash stays in its branch, so what is held for bookings is not affected. */
async function handOver(
  tx: Tx,
  shift: TillShift,
  order: Omit<Order, 'subject' | 'actorId'>,
): Promise<TillDocument> {
  const { kind, giver, receiver, cash, note } = order;
  const heading = { subject: shiftSubject(shift), actorId: shift.cashierId };
  await bookOrder(tx, { ...order, ...heading });
  await audit(tx, {
    ...heading,
    action: kind === 'transfer' && cash.some(({ amount }) => amount < 0n) ? 'till.levelled' : `till.${kind}`,
    details: { giver: giver.name, receiver: receiver.name, amount: cashText(tx.office, cash), note },
  });
  return documentAbout(tx, heading.subject, shift.tillId);
}

function withVault(
  tx: Tx,
  shift: TillShift,
  take: CashLine[],
  give: CashLine[],
  order: Pick<CashOrder, 'party' | 'note'>,
): Promise<TillDocument> {
  const [vault, till, { note }] = [vaultParty(shift, order), partyAt(shift), order];
  if (take.length === 0)
    return handOver(tx, shift, { kind: 'collection', giver: till, receiver: vault, cash: give, note });
  const cash = [...take, ...give.map(({ currency, amount }) => ({ currency, amount: -amount }))];
  const kind = give.length === 0 ? 'top_up' : 'transfer';
  return handOver(tx, shift, { kind, giver: vault, receiver: till, cash, note });
}

async function toTill(
  tx: Tx,
  shift: TillShift,
  cash: CashLine[],
  { toTillId, note }: Pick<CashOrder, 'toTillId' | 'note'>,
): Promise<TillDocument> {
  const [from, to] = [placeOf(shift), placeOf(await otherShift(tx, shift, toTillId))];
  const transit = await sendCash(tx, { from, to, cash, note, actorId: shift.cashierId });
  return documentAbout(tx, transitSubject(transit), shift.tillId);
}

export async function orderCash(tx: Tx, order: CashOrder, cashierId: number): Promise<TillDocument> {
  const { toTillId, toBranchId, note } = order;
  const shift = await shiftOf(tx, cashierId);
  const [take, give] = [cashIn(tx.office, 'take', order.take), cashIn(tx.office, 'give', order.give)];
  if (take.length + give.length === 0) throw nothingToMove('give');
  if (take.some(({ currency }) => give.some((line) => line.currency === currency))) throw namedTwice('give');
  if (!toTillId && !toBranchId) return withVault(tx, shift, take, give, order);

  if (take.length > 0 || (toTillId && toBranchId)) {
    throw invalid(take.length > 0 ? 'take' : 'toBranchId', {
      ru: 'Передача идёт в одну сторону и в одно место',
      en: 'A transfer goes one way, to one place',
    });
  }
  if (!toBranchId) return toTill(tx, shift, give, order);
  const sending = { from: placeOf(shift), cash: give, note, actorId: cashierId, carrier: carrierIn(order) };
  return documentAbout(tx, transitSubject(await shipCash(tx, toBranchId, sending)), shift.tillId);
}

/** An order in one currency, whose transfer may land at once. */
export async function moveCash(tx: Tx, movement: Movement, cashierId: number): Promise<TillDocument> {
  const { kind, note } = movement;
  const shift = await shiftOf(tx, cashierId);
  const currency = cashCurrency(tx.office, 'currency', movement.currency);
  const cash = [{ currency: currency.code, amount: amountIn(currency, 'amount', movement.amount) }];
  if (kind === 'top_up') return withVault(tx, shift, cash, [], movement);
  if (kind === 'collection') return withVault(tx, shift, [], cash, movement);
  if (movement.inTransit) return toTill(tx, shift, cash, movement);
  const receiver = partyAt(await otherShift(tx, shift, movement.toTillId));
  return handOver(tx, shift, { kind, giver: partyAt(shift), receiver, cash, note });
}
