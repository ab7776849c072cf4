/** How staff name a claim: by its number, and by its pickup code if they have the ticket. */
export interface ClaimReference {
  number: number;
  pickupCode?: string;
}

/** `12`, `№ 12`, the payment reference `OB-12`, or what a ticket's QR code holds: `12-345678`, alone or ending a link. */
export function readClaimReference(text: string): ClaimReference | null {
  const bare = text.trim().replace(/^http\S*#/i, '');
  const found = /^(?:№|#|ob-?)?\s*0*([1-9]\d{0,8})(?:[\s–-]+(\d{3})[\s-]?(\d{3}))?$/i.exec(bare);
  if (!found) return null;
  const [, number, head, tail] = found;
  return { number: Number(number), pickupCode: head && `${head}${tail}` };
}
