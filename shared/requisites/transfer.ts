/** Bitcoin, Ethereum and Tron all name a transaction by 32 bytes in hex. */
const HASH = /(?<![\da-f])[\da-f]{64}(?![\da-f])/;
/** The part of an explorer's link that names the transaction. A block's hash can stand before it. */
const IN_LINK = /\/(?:tx|txs|transactions?)\/(?:0x)?([\da-f]+)(?![\da-z])/;

/**
 * One spelling for all the ways in which a transfer's reference is typed or pasted: in any case, with spaces,
 * invisible marks or quotes, and for a hash with `0x` or without, after a label, or inside an explorer's link.
 * Stored payments keep this key, so a change to it needs a migration that works them out again.
 */
export function transferKeyOf(reference: string): string {
  const spaced = reference
    .replace(/[\p{Cf}№"'«»“”]/gu, '')
    .normalize('NFKC')
    .toLowerCase();
  const compact = spaced.replace(/\s/g, '').replace(/[\p{Pd}−]/gu, '-');
  // With the spaces first: without them, the last letter of "TxID" would run into the hash.
  const hash = IN_LINK.exec(compact)?.[1] ?? (HASH.exec(spaced) ?? HASH.exec(compact))?.[0];
  return hash ?? compact.replace(/^#|^0x(?=[\da-f]+$)/, '');
}

export function namesHash(reference: string): boolean {
  return HASH.test(transferKeyOf(reference));
}
