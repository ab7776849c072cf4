import type { MovementKind } from '#shared/desk/schemas';
import type { LedgerSubject } from '#shared/ledger/subjects';
import type { AssetAccount } from '../ledger/accounts';
import { move, post } from '../ledger/post';
import type { Tx } from '../office/transact';
import type { TillShift } from './shifts';

export interface Party {
  account: AssetAccount;
  /** As the order prints it. */
  name: string;
}

export interface CashLine {
  currency: string;
  amount: bigint;
}

interface CashOrder {
  kind: MovementKind;
  subject: LedgerSubject;
  actorId: number;
  giver: Party;
  receiver: Party;
  cash: CashLine[];
  note?: string | null;
}

export function partyAt({ account, tillName, cashierEmail }: TillShift): Party {
  return { account, name: `${cashierEmail} (${tillName})` };
}

/** Books the office's own cash changing hands, and names both people on its papers. */
export async function bookOrder(
  tx: Tx,
  { giver, receiver, cash, note, ...heading }: CashOrder,
): Promise<void> {
  const transactionId = await post(
    tx,
    { ...heading, note: [`${giver.name} → ${receiver.name}`, note].filter(Boolean).join(': ') },
    cash.flatMap(({ currency, amount }) => move(amount, currency, giver.account, receiver.account)),
  );
  await tx.db
    .updateTable('tillDocuments')
    .set({ giver: giver.name, receiver: receiver.name })
    .where('transactionId', '=', transactionId)
    .execute();
}
