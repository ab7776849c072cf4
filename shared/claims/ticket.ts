export const TICKET_CODE_DIGITS = 6;

/**
 * What finds a claim again, together with its number. Without a pickup code it is taken from the random end of the
 * uuid, and so opens no more than the uuid does.
 */
export function ticketCodeOf({ uuid, pickupCode }: { uuid: string; pickupCode?: string | null }): string {
  const fromUuid = Number.parseInt(uuid.slice(-12), 16) % 10 ** TICKET_CODE_DIGITS;
  return pickupCode ?? String(fromUuid).padStart(TICKET_CODE_DIGITS, '0');
}
