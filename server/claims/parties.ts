import { normalName } from '#shared/identity/name-words';
import { emailOf } from '../accounts/accounts';
import type { Party } from '../blocks/screen';
import { identifiersOf } from '../customers/identifiers';
import { recordIdsOf } from '../customers/records';
import type { View } from '../office/transact';
import { subjectOf } from './find';
import type { ClaimRow, PayerRow } from './tables';

/** A program has one field for the payer, and may put an account in it. */
export function payerOf({ name, account }: Pick<PayerRow, 'name' | 'account'>, orKnownBy: string): Party {
  return { role: 'payer', name, addresses: [account, name], knownBy: account || orKnownBy };
}

function paying(payer: PayerRow, orKnownBy?: string): Party {
  const subject = `receipt:${payer.receiptId}` as const;
  return { ...payerOf(payer, orKnownBy ?? subject), paid: subject };
}

/** What tells the claim's customer from a namesake. */
export const markOf = (claim: ClaimRow): string => claim.email || subjectOf(claim);

export async function payersOfPayment({ db }: View, receiptId: number): Promise<Party[]> {
  const payers = await db.selectFrom('payers').selectAll().where('receiptId', '=', receiptId).execute();
  return payers.map((payer) => paying(payer));
}

export async function payersOfClaim({ db }: View, claim: ClaimRow): Promise<Party[]> {
  const payers = await db
    .selectFrom('receipts')
    .innerJoin('payers', 'payers.receiptId', 'receipts.id')
    .select(['receiptId', 'payers.name', 'payers.account', 'state'])
    .where('claimNumber', '=', claim.number)
    .execute();
  return payers.filter(({ state }) => state === 'attached').map((payer) => paying(payer, markOf(claim)));
}

/** Who the customer has proved to be, at a desk or in a check, for this claim or before it. */
async function identitiesShown(view: View, claim: ClaimRow): Promise<Party[]> {
  if (claim.customerId === null) return [];
  const recordIds = await recordIdsOf(view, claim.customerId);
  const documents = await identifiersOf(view, recordIds, ['document']);
  const approved = await view.db
    .selectFrom('identities')
    .select('name')
    .where('customerId', 'in', recordIds)
    .execute();
  const holders = new Set(documents.map(({ holder }) => normalName(holder ?? '')));
  return [
    ...documents.map(({ holder, value }): Party => ({ role: 'customer', name: holder, document: value })),
    ...approved
      .filter(({ name }) => !holders.has(normalName(name)))
      .map(({ name }): Party => ({ role: 'customer', name, knownBy: markOf(claim) })),
  ];
}

/** The customer, the payee, the payer whom the customer named, and those who really paid. */
export async function partiesOf(view: View, claim: ClaimRow): Promise<Party[]> {
  const { email, userId, payoutHolder, payoutAccount, payerName } = claim;
  return [
    { role: 'customer', addresses: [email, userId === null ? null : await emailOf(view.db, userId)] },
    ...(await identitiesShown(view, claim)),
    {
      role: 'payee',
      name: payoutHolder,
      addresses: [payoutAccount],
      knownBy: payoutAccount ?? markOf(claim),
    },
    { role: 'payer', name: payerName, knownBy: markOf(claim) },
    ...(await payersOfClaim(view, claim)),
  ];
}
