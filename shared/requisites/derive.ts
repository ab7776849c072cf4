import { ripemd160 } from '@noble/hashes/legacy.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bech32 } from '@scure/base';
import { HDKey } from '@scure/bip32';
import { base58check } from './addresses';

type Prefix = 'xpub' | 'ypub' | 'zpub';

function hash160(bytes: Uint8Array): Uint8Array {
  return ripemd160(sha256(bytes));
}

/** SLIP-132: a key's first letters say which kind of address its wallet uses. */
const spellings: Record<Prefix, (keyHash: Uint8Array) => string> = {
  xpub: (hash) => base58check.encode(Uint8Array.of(0x00, ...hash)),
  ypub: (hash) => base58check.encode(Uint8Array.of(0x05, ...hash160(Uint8Array.of(0x00, 20, ...hash)))),
  zpub: (hash) => bech32.encode('bc', [0, ...bech32.toWords(hash)]),
};

/** The addresses of a wallet's public key, by position: those that it receives on, or those of its change. */
export function addressesOf(walletKey: string, isChange = false): (position: number) => string {
  const bytes = base58check.decode(walletKey);
  const account = new HDKey({ chainCode: bytes.slice(13, 45), publicKey: bytes.slice(45) });
  const branch = account.deriveChild(isChange ? 1 : 0);
  const spell = spellings[walletKey.slice(0, 4) as Prefix];
  return (position) => spell(branch.deriveChild(position).pubKeyHash as Uint8Array);
}
