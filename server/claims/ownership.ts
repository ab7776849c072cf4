import { createHmac } from 'node:crypto';
import type { Caller } from '../http/caller';
import type { Installation } from '../office/installation';
import { sameSecret } from '../sealing/same-secret';
import type { ClaimRow } from './tables';

/** Whoever holds this owns the claim. */
export function secretOf({ signingKey }: Installation, uuid: string): string {
  return createHmac('sha256', signingKey).update(`claim:${uuid}`).digest('base64url');
}

export function owns(installation: Installation, { user, claimSecret }: Caller, claim: ClaimRow): boolean {
  if (user && user.id === claim.userId) return true;
  return claimSecret !== undefined && sameSecret(claimSecret, secretOf(installation, claim.uuid));
}
