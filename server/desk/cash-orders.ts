import type { MovementKind } from '#shared/desk/schemas';
import type { LedgerSubject } from '#shared/ledger/subjects';
import type { AssetAccount } from '../ledger/accounts';
import { requireCash } from '../ledger/pools';
import { move, post } from '../ledger/post';
import type { Tx } from '../office/transact';
import type { TillShift } from './shifts';
import type { CashLine } from './sums';

export interface Party {
  account: AssetAccount;
  /** As the order prints it. */
  name: string;
}

export interface Order {
  kind: MovementKind;
  subject: LedgerSubject;
  actorId: number;
  giver: Party;
  receiver: Party;
  /** A negative sum goes the other way, from the receiver to the giver. */
  cash: CashLine[];
  note?: string | null;
}

export function partyAt({ account, tillName, cashierEmail }: TillShift): Party {
  return { account, name: `${cashierEmail} (${tillName})` };
}

/** Books the office's own cash changing hands, and names both people on its papers. */
export async function bookOrder(tx: Tx, { giver, receiver, cash, note, ...heading }: Order): Promise<void> {
  for (const { currency, amount } of cash) {
    if (amount > 0n) await requireCash(tx, giver.account, currency, amount);
    else await requireCash(tx, receiver.account, currency, -amount);
  }
  const arrow = cash.some(({ amount }) => amount < 0n) ? '↔' : '→';
  const transactionId = await post(
    tx,
    { ...heading, note: [`${giver.name} ${arrow} ${receiver.name}`, note].filter(Boolean).join(': ') },
    cash.flatMap(({ currency, amount }) => move(amount, currency, giver.account, receiver.account)),
  );
  await tx.db
    .updateTable('tillDocuments')
    .set({ giver: giver.name, receiver: receiver.name })
    .where('transactionId', '=', transactionId)
    .execute();
}
