import type { Movement } from '#shared/desk/calls';
import type { TillDocument } from '#shared/desk/schemas';
import { audit } from '../audit/audit';
import { amountIn, amountText } from '../catalogue/currencies';
import { vaultAccount, type AssetAccount } from '../ledger/accounts';
import { requireCash } from '../ledger/pools';
import { move, post } from '../ledger/post';
import type { Tx } from '../office/transact';
import { conflict, invalid, REQUIRED } from '../refusal';
import { documentAbout } from './documents';
import { findOpenShift, shiftOf, shiftSubject, type TillShift } from './shifts';
import { cashCurrency } from './tills';

interface Party {
  account: AssetAccount;
  name: string;
}

function partyAt({ account, tillName, cashierEmail }: TillShift): Party {
  return { account, name: `${cashierEmail} (${tillName})` };
}

async function otherParty(tx: Tx, shift: TillShift, { kind, party, toTillId }: Movement): Promise<Party> {
  if (kind !== 'transfer') {
    if (!party) throw invalid('party', REQUIRED);
    return { account: vaultAccount(shift.branchId), name: party };
  }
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
  return partyAt(other);
}

/** The cash stays in its branch, so what is held for bookings is not affected. */
export async function moveCash(tx: Tx, movement: Movement, cashierId: number): Promise<TillDocument> {
  const { kind, note } = movement;
  const shift = await shiftOf(tx, cashierId);
  const currency = cashCurrency(tx.office, 'currency', movement.currency);
  const amount = amountIn(currency, 'amount', movement.amount);
  const other = await otherParty(tx, shift, movement);
  const [giver, receiver] = kind === 'top_up' ? [other, partyAt(shift)] : [partyAt(shift), other];
  await requireCash(tx, giver.account, currency.code, amount);

  const subject = shiftSubject(shift);
  const parties = { giver: giver.name, receiver: receiver.name };
  const transactionId = await post(
    tx,
    {
      kind,
      subject,
      actorId: cashierId,
      note: [`${giver.name} → ${receiver.name}`, note].filter(Boolean).join(': '),
    },
    move(amount, currency.code, giver.account, receiver.account),
  );
  await tx.db.updateTable('tillDocuments').set(parties).where('transactionId', '=', transactionId).execute();
  await audit(tx, {
    actorId: cashierId,
    action: `till.${kind}`,
    subject,
    details: { ...parties, amount: amountText(amount, currency), note },
  });
  return documentAbout(tx, subject, shift.tillId);
}
