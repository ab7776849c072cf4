import { sha256 } from '@noble/hashes/sha2.js';
import { keccak_256 } from '@noble/hashes/sha3.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import {
  base32nopad,
  base58,
  base58xmr,
  base58xrp,
  base64url,
  bech32,
  bech32m,
  createBase58check,
} from '@scure/base';
import crc16 from 'crc/calculators/crc16xmodem';
import { decodeCashAddress } from 'ecashaddrjs';
import type { Network } from './networks';

/**
 * An address in its one spelling, or why money must not go to it. Null if it is not this network's, or is mistyped.
 * A reader may also throw for that, as the decoders do.
 */
export type Reading = { address: string } | 'testnet' | 'unspendable' | null;
type Reader = (address: string) => Reading;

export const base58check = createBase58check(sha256);

/** Bitcoin's kin and Tron share the checksum; only the version byte tells them apart. */
function readBase58(address: string, main: number[], test: number[] = []): Reading {
  const [version = -1, ...hash] = base58check.decode(address);
  if (hash.length !== 20) return null;
  if (test.includes(version)) return 'testnet';
  return main.includes(version) ? { address } : null;
}

/** BIP-173 and BIP-350: witness version 0 is written in bech32, every later one in bech32m. */
function readSegwit(address: string, main: string, test: string): Reading {
  const isVersionZero = /^[a-z]+1q/i.test(address);
  const decoded = (isVersionZero ? bech32 : bech32m).decodeUnsafe(address);
  if (!decoded || ![main, test].includes(decoded.prefix)) return null;
  if (decoded.prefix === test) return 'testnet';
  const [version, ...words] = decoded.words;
  const { length } = bech32.fromWords(words);
  // Anyone can spend what is sent to a witness version or length that has no rules yet.
  const defined = isVersionZero ? [20, 32].includes(length) : version === 1 && length === 32;
  return defined ? { address: address.toLowerCase() } : 'unspendable';
}

/** ERC-55: letter case is the checksum. Takes the 40 digits in lower case. */
export function checksummed(lower: string): string {
  const hash = bytesToHex(keccak_256(utf8ToBytes(lower)));
  const digits = lower.replace(/[a-f]/g, (letter, place: number) =>
    hash.charAt(place) >= '8' ? letter.toUpperCase() : letter,
  );
  return `0x${digits}`;
}

/** An address in one case carries no checksum. */
function readHex(typed: string): Reading {
  if (!/^0x[\da-fA-F]{40}$/.test(typed)) return null;
  const lower = typed.slice(2).toLowerCase();
  const address = checksummed(lower);
  return [`0x${lower}`, `0x${lower.toUpperCase()}`, address].includes(typed) ? { address } : null;
}

/** What stands before a checksum of `size` bytes, provided that `digest` of it starts with those. */
function checked(bytes: Uint8Array, size: number, digest: (body: Uint8Array) => Uint8Array): Uint8Array {
  const body = bytes.slice(0, -size);
  const passes = bytesToHex(digest(body)).startsWith(bytesToHex(bytes.slice(-size)));
  return passes ? body : new Uint8Array();
}

function crcOf(body: Uint8Array): Uint8Array {
  const crc = crc16(body);
  return Uint8Array.of(crc >> 8, crc);
}

const TON_FLAGS = { bounceable: 0x11, wallet: 0x51, testnet: 0x80 };

/**
 * TEP-2: flags, workchain and account, in either alphabet of base64. `EQ…` and `UQ…` are one account.
 * It is spelt `UQ…`, since a transfer to `EQ…` bounces back from a wallet that has not been used yet.
 */
function readTon(address: string): Reading {
  const bytes = base64url.decode(address.replaceAll('+', '-').replaceAll('/', '_'));
  const [flags = 0, ...account] = checked(bytes, 2, crcOf);
  const known = [TON_FLAGS.bounceable, TON_FLAGS.wallet].includes(flags & ~TON_FLAGS.testnet);
  if (!known || account.length !== 33) return null;
  if (flags & TON_FLAGS.testnet) return 'testnet';
  const body = Uint8Array.of(TON_FLAGS.wallet, ...account);
  return { address: base64url.encode(Uint8Array.of(...body, ...crcOf(body))) };
}

/** CashAddr only: in the older spelling, an address cannot be told from Bitcoin's. */
function readCashAddress(typed: string): Reading {
  const address = typed.includes(':') ? typed.toLowerCase() : `bitcoincash:${typed.toLowerCase()}`;
  const { prefix } = decodeCashAddress(address);
  if (prefix === 'bchtest') return 'testnet';
  return prefix === 'bitcoincash' ? { address } : null;
}

/** A classic address, or an X-address, which carries its tag inside. */
function readXrp(address: string): Reading {
  const body = bytesToHex(checked(base58xrp.decode(address), 4, (bytes) => sha256(sha256(bytes))));
  if (/^0493.{58}$/.test(body)) return 'testnet';
  return /^(00.{40}|0544.{58})$/.test(body) ? { address } : null;
}

/** SEP-23: an account (`G…`), or one with its customer's number inside (`M…`). */
function readStellar(typed: string): Reading {
  const address = typed.toUpperCase();
  const body = checked(base32nopad.decode(address), 2, (bytes) => crcOf(bytes).reverse());
  return /^(30.{64}|60.{80})$/.test(bytesToHex(body)) ? { address } : null;
}

/** The first byte of a standard address, a subaddress and an integrated address. */
const MONERO = { main: [18, 42, 19], test: [53, 63, 54, 24, 36, 25] };

function readMonero(address: string): Reading {
  const [version = 0, ...keys] = checked(base58xmr.decode(address), 4, keccak_256);
  if (MONERO.test.includes(version)) return 'testnet';
  // An integrated address adds a payment id to the two keys.
  return MONERO.main.includes(version) && keys.length === (version === 19 ? 72 : 64) ? { address } : null;
}

const readers: Record<Network, Reader> = {
  bitcoin: (address) => readSegwit(address, 'bc', 'tb') ?? readBase58(address, [0x00, 0x05], [0x6f, 0xc4]),
  ethereum: readHex,
  bsc: readHex,
  tron: (address) => readBase58(address, [0x41]),
  ton: readTon,
  // A bare public key: there is no checksum to catch a typo.
  solana: (address) => (base58.decode(address).length === 32 ? { address } : null),
  // Without the old `3…` form, which is also a Bitcoin address.
  litecoin: (address) =>
    readSegwit(address, 'ltc', 'tltc') ?? readBase58(address, [0x30, 0x32], [0x6f, 0x3a]),
  dogecoin: (address) => readBase58(address, [0x1e, 0x16], [0x71, 0xc4]),
  bitcoincash: readCashAddress,
  xrp: readXrp,
  stellar: readStellar,
  monero: readMonero,
};

export function readAddress(network: Network, address: string): Reading {
  try {
    return readers[network](address);
  } catch {
    return null;
  }
}
