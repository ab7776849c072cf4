import type { Movement } from '#shared/desk/calls';
import type { TillDocument } from '#shared/desk/schemas';
import { audit } from '../audit/audit';
import { amountIn, amountText } from '../catalogue/currencies';
import { vaultAccount } from '../ledger/accounts';
import { requireCash } from '../ledger/pools';
import type { Tx } from '../office/transact';
import { conflict, invalid, REQUIRED } from '../refusal';
import { bookOrder, partyAt, type Party } from './cash-orders';
import { documentAbout } from './documents';
import { findOpenShift, shiftOf, shiftSubject, type TillShift } from './shifts';
import { cashCurrency } from './tills';
import { sendCash, transitSubject } from './transits';

function vaultParty({ branchId }: TillShift, { party }: Movement): Party {
  if (!party) throw invalid('party', REQUIRED);
  return { account: vaultAccount(branchId), name: party };
}

async function otherShift(tx: Tx, shift: TillShift, { toTillId }: Movement): Promise<TillShift> {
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
export async function moveCash(tx: Tx, movement: Movement, cashierId: number): Promise<TillDocument> {
  const { kind, note } = movement;
  const shift = await shiftOf(tx, cashierId);
  const currency = cashCurrency(tx.office, 'currency', movement.currency);
  const amount = amountIn(currency, 'amount', movement.amount);
  const to = kind === 'transfer' ? await otherShift(tx, shift, movement) : undefined;
  const other = to ? partyAt(to) : vaultParty(shift, movement);
  const [giver, receiver] = kind === 'top_up' ? [other, partyAt(shift)] : [partyAt(shift), other];
  await requireCash(tx, giver.account, currency.code, amount);

  const cash = [{ currency: currency.code, amount }];
  if (to && movement.inTransit)
    return documentAbout(tx, transitSubject(await sendCash(tx, shift, to, cash, note)), shift.tillId);

  const subject = shiftSubject(shift);
  await bookOrder(tx, { kind, subject, actorId: cashierId, giver, receiver, cash, note });
  await audit(tx, {
    actorId: cashierId,
    action: `till.${kind}`,
    subject,
    details: { giver: giver.name, receiver: receiver.name, amount: amountText(amount, currency), note },
  });
  return documentAbout(tx, subject, shift.tillId);
}
