import { linkTo } from '../look/links';

export const TICKET_CODE_DIGITS = 6;

/**
 * What finds a claim again, together with its number. Without a pickup code it is taken from the random end of the
 * uuid, and so opens no more than the uuid does.
 */
export function ticketCodeOf({ uuid, pickupCode }: { uuid: string; pickupCode?: string | null }): string {
  const fromUuid = Number.parseInt(uuid.slice(-12), 16) % 10 ** TICKET_CODE_DIGITS;
  return pickupCode ?? String(fromUuid).padStart(TICKET_CODE_DIGITS, '0');
}

/** What a ticket's QR code holds: `12-345678`, at the end of a link if the office has a site. */
export function ticketQrOf(
  claim: { number: number; uuid: string; pickupCode?: string | null },
  publicAddress: string | undefined,
): string {
  const ticket = `${claim.number}-${ticketCodeOf(claim)}`;
  return publicAddress ? linkTo(publicAddress, `/ticket#${ticket}`) : ticket;
}
