import { base64url, hex } from '@scure/base';

/** Nearly every network names a transaction by 32 bytes in hex. */
const HASH = /(?<![\da-f])[\da-f]{64}(?![\da-f])/;
/** Some of TON's wallets and explorers write them in base64. */
const IN_BASE64 = /(?:^|\s|\/(?:tx|transaction)\/)([\w+/-]{42}[AEIMQUYcgkosw048]=)(?![\w=])/;
/** Solana names it by a signature: 64 bytes in base58. */
const SIGNATURE = /(?<![\da-z])[1-9a-z]{86,88}(?![\da-z])/;
/** The part of an explorer's link that names the transaction. A block's hash can stand before it. */
const IN_LINK = /\/(?:tx|txs|transactions?)\/(?:0x)?([\da-f]+)(?![\da-z])/;

/**
 * One spelling for all the ways in which a transfer's reference is typed or pasted: in any case, with spaces,
 * invisible marks or quotes, and for a hash with `0x` or without, after a label, or inside an explorer's link.
 * Stored payments keep this key, so a change to it needs a migration that works them out again.
 */
export function transferKeyOf(reference: string): string {
  const clean = reference.replace(/[\p{Cf}№"'«»“”]/gu, '').normalize('NFKC');
  const encoded = IN_BASE64.exec(clean)?.[1];
  if (encoded) return hex.encode(base64url.decode(encoded.replaceAll('+', '-').replaceAll('/', '_')));
  const spaced = clean.toLowerCase();
  const compact = spaced.replace(/\s/g, '').replace(/[\p{Pd}−]/gu, '-');
  // With the spaces first: without them, the last letter of "TxID" would run into the hash.
  const hash =
    IN_LINK.exec(compact)?.[1] ?? (HASH.exec(spaced) ?? HASH.exec(compact) ?? SIGNATURE.exec(spaced))?.[0];
  return hash ?? compact.replace(/^#|^0x(?=[\da-f]+$)/, '');
}

export function namesHash(reference: string): boolean {
  const key = transferKeyOf(reference);
  return HASH.test(key) || SIGNATURE.test(key);
}

/** Whether a key is a payment order's own number, or «б/н» for none. Every payer counts these from 1, so it names no transfer. */
export function isDocumentNumber(key: string): boolean {
  return /^(0*\d{1,6}|б\/?н)$/.test(key);
}
