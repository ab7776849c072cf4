import type { Time } from '../clock';
import type { Tx } from '../office/transact';
import { learn, type NewIdentifier, type Origin } from './identifiers';
import { kindOfAccount } from './keys';
import { recordFor } from './records';

// What the office learns of those who come online: from a sign-up, a claim or a saved card.

interface ClaimFacts {
  number: number;
  customerId: number | null;
  email: string;
  payoutAccount: string | null;
  payoutHolder: string | null;
  payerName: string | null;
  refundAccount: string | null;
}

/** Null for a guest's cash booking with no address, until an ID is shown for it. */
export async function recordOfClaimant(tx: Tx, userId: number | null, email: string): Promise<number | null> {
  if (userId !== null) return recordFor(tx, { userId });
  return email ? recordFor(tx, { guestEmail: email }) : null;
}

export function inAccount(
  customerId: number,
  { account, holder }: { account: string | null; holder?: string | null },
  origin: Origin,
): NewIdentifier[] {
  return [
    { ...origin, customerId, kind: kindOfAccount(account ?? ''), value: account },
    { ...origin, customerId, kind: 'name', value: holder },
  ];
}

export function inClaim(claim: ClaimFacts, at?: Time): NewIdentifier[] {
  const { customerId } = claim;
  if (customerId === null) return [];
  const origin = { source: 'claim', sourceId: claim.number, at } as const;
  return [
    { ...origin, customerId, kind: 'email', value: claim.email },
    ...inAccount(customerId, { account: claim.payoutAccount, holder: claim.payoutHolder }, origin),
    ...inAccount(customerId, { account: claim.refundAccount, holder: claim.payerName }, origin),
  ];
}

/** `before` is null for a claim that has just been placed. A change that tells nothing new costs no statement. */
export async function learnFromClaim(tx: Tx, claim: ClaimFacts, before: ClaimFacts | null): Promise<void> {
  const known = new Set(before ? inClaim(before).map(({ value }) => value) : []);
  await learn(
    tx,
    inClaim(claim).filter(({ value }) => !known.has(value)),
  );
}

export async function learnFromCard(
  tx: Tx,
  userId: number,
  card: { account: string; holder?: string | null },
): Promise<void> {
  await learn(tx, inAccount(await recordFor(tx, { userId }), card, { source: 'saved_card' }));
}

export async function learnFromSignUp(tx: Tx, { id, email }: { id: number; email: string }): Promise<void> {
  const customerId = await recordFor(tx, { userId: id });
  await learn(tx, [{ customerId, kind: 'email', value: email, source: 'sign_up' }]);
}
