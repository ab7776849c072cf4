import { compareNames } from '#shared/identity/names';
import { addDays } from '#shared/reports/period';
import type { ShownIdentity } from '#shared/verification/calls';
import { audit } from '../audit/audit';
import { keyOf } from '../customers/keys';
import { recordIdsOf } from '../customers/records';
import { learnIdForClaim } from '../customers/walk-ins';
import { officeDay } from '../office/office';
import type { Tx, View } from '../office/transact';
import { invalid } from '../refusal';
import type { GatedClaim } from './exchanges';
import type { IdentityRow } from './tables';

type Identity = IdentityRow & { lastDay: string };

/** `field` is where the request gave the document's last day. */
export function requireUnexpired(view: View, field: string, expiresOn: string | undefined): void {
  if (expiresOn === undefined || expiresOn >= officeDay(view.office, view.now)) return;
  throw invalid(field, {
    ru: 'Срок этого документа истёк. Попросите другой.',
    en: 'This document has expired. Ask for another.',
  });
}

/** Those that hold today, the newest first. A change of `identityDays` applies to earlier approvals too. */
export async function identitiesOf(view: View, recordIds: number[]): Promise<Identity[]> {
  const days = view.office.settings.identityDays;
  if (recordIds.length === 0 || days === 0) return [];
  const rows = await view.db
    .selectFrom('identities')
    .selectAll()
    .where('customerId', 'in', recordIds)
    .orderBy('id', 'desc')
    .execute();
  return rows.flatMap((row) => {
    const setTimeEnds = addDays(officeDay(view.office, row.approvedAt), days - 1);
    const lastDay = row.expiresOn && row.expiresOn < setTimeEnds ? row.expiresOn : setTimeEnds;
    return lastDay >= officeDay(view.office, view.now) ? { ...row, lastDay } : [];
  });
}

function accountKeyOf({ key }: View, { payoutAccount }: GatedClaim): string | null {
  return payoutAccount && keyOf(key, 'account', payoutAccount);
}

function inNameOf(name: string, { payoutHolder }: GatedClaim): boolean {
  return payoutHolder !== null && compareNames(payoutHolder, name) === 'same';
}

/**
 * Whether the payout goes to someone whose identity holds. A guest can type anyone's address and name, so theirs
 * holds only for the account that was approved. Cash is paid to whoever has the code, so nothing covers it.
 */
export async function identityCovers(view: View, claim: GatedClaim): Promise<boolean> {
  const accountKey = accountKeyOf(view, claim);
  if (claim.customerId === null || accountKey === null) return false;
  const identities = await identitiesOf(view, await recordIdsOf(view, claim.customerId));
  return identities.some((identity) =>
    identity.accountKey === accountKey
      ? isTheirs(identity.name, claim)
      : claim.userId !== null && inNameOf(identity.name, claim),
  );
}

/** A wallet has no name, and a bank cuts one to initials. */
function isTheirs(name: string, { payoutHolder }: GatedClaim): boolean {
  return !payoutHolder || compareNames(payoutHolder, name) !== 'different';
}

/** Keeps what a check established. An account in another's name is approved for this claim alone. */
export async function approveIdentity(
  tx: Tx,
  claim: GatedClaim,
  { name, document = '', expiresOn }: ShownIdentity,
  approvedBy: number,
): Promise<void> {
  requireUnexpired(tx, 'identity.expiresOn', expiresOn);
  const { customerId, number: claimNumber } = claim;
  if (customerId === null) return;
  await learnIdForClaim(
    tx,
    customerId,
    { name, document, expiresOn },
    { source: 'staff', sourceId: claimNumber },
  );
  const accountKey = isTheirs(name, claim) ? accountKeyOf(tx, claim) : null;
  await tx.db
    .insertInto('identities')
    .values({ customerId, claimNumber, name, expiresOn, accountKey, approvedAt: tx.now, approvedBy })
    .execute();
  tx.notify({ topic: 'verification', to: ['check-identity'] });
}

/** The customer's next claim over a threshold is checked again. */
export async function withdrawIdentities(tx: Tx, customerId: number, actorId: number): Promise<void> {
  const withdrawn = await tx.db
    .deleteFrom('identities')
    .where('customerId', 'in', await recordIdsOf(tx, customerId))
    .returning('claimNumber')
    .execute();
  for (const { claimNumber } of withdrawn)
    await audit(tx, { actorId, action: 'identity.withdrawn', subject: `claim:${claimNumber}` });
  tx.notify({ topic: 'verification', to: ['check-identity'] });
}
