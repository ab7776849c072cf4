import { sha256 } from '@noble/hashes/sha2.js';
import { keccak_256 } from '@noble/hashes/sha3.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { bech32, bech32m, createBase58check } from '@scure/base';
import { accept, refuse, type Invalid, type Verdict } from './verdict';

export type Network = 'bitcoin' | 'ethereum' | 'tron';

/** A well-formed address: whose it is, and how it is spelt or why it cannot be paid to. */
interface Reading {
  network: Network;
  verdict: Verdict;
}

const networks: Record<Network, { name: string; looks: RegExp; starts: string }> = {
  bitcoin: { name: 'Bitcoin', looks: /^(bc1|[13])/i, starts: 'bc1, 1, 3' },
  ethereum: { name: 'Ethereum (ERC-20)', looks: /^0x/, starts: '0x' },
  tron: { name: 'Tron (TRC-20)', looks: /^T/, starts: 'T' },
};

/** USDT and USDC. Wallets and explorers show these beside a balance, so they get copied by mistake. */
const tokenContracts = new Set([
  '0xdAC17F958D2ee523a2206206994597C13D831ec7',
  '0xA0b86991c6218b36c1d19D4a2e9Eb0cE3606eB48',
  'TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t',
  'TEkxiTehnzSmSe2XqrBj4w32RUN966rdz8',
]);
const zeroAddresses = new Set([`0x${'0'.repeat(40)}`, 'T9yD14Nj9j7xAB4dbGeiX9h8unkKHxuWwb']);

const mistyped = refuse(
  'checksum',
  'В адресе ошибка: скопируйте его из кошелька целиком',
  'The address has a mistake: copy the whole of it from the wallet',
);
const testnet = refuse(
  'testnet',
  'Это адрес тестовой сети Bitcoin, а нужен адрес основной',
  'This is an address of the Bitcoin test network; use a main network one',
);
const unspendable = refuse(
  'unspendable',
  'С такого адреса деньги не получить: укажите адрес своего кошелька',
  'Money sent to this address would be lost: use the address of your own wallet',
);

const base58check = createBase58check(sha256);

/** Bitcoin and Tron share the checksum; only the version byte tells them apart. */
function readBase58(address: string): Reading | null {
  let bytes: Uint8Array;
  try {
    bytes = base58check.decode(address);
  } catch {
    return null;
  }
  const version = bytes.length === 21 ? bytes[0] : undefined;
  if (version === 0x00 || version === 0x05) return { network: 'bitcoin', verdict: accept(address) };
  if (version === 0x6f || version === 0xc4) return { network: 'bitcoin', verdict: testnet };
  return version === 0x41 ? { network: 'tron', verdict: accept(address) } : null;
}

/** BIP-173 and BIP-350: witness version 0 is written in bech32, every later one in bech32m. */
function readSegwit(address: string): Reading | null {
  const isVersionZero = /^(bc|tb)1q/i.test(address);
  const decoded = (isVersionZero ? bech32 : bech32m).decodeUnsafe(address);
  if (!decoded || !['bc', 'tb'].includes(decoded.prefix)) return null;
  if (decoded.prefix === 'tb') return { network: 'bitcoin', verdict: testnet };
  const [version, ...words] = decoded.words;
  const program = bech32.fromWordsUnsafe(words);
  if (!program) return null;
  // Anyone can spend what is sent to a witness version or length that has no rules yet.
  const defined = isVersionZero ? [20, 32].includes(program.length) : version === 1 && program.length === 32;
  return { network: 'bitcoin', verdict: defined ? accept(address.toLowerCase()) : unspendable };
}

/** ERC-55: letter case is the checksum. An address in one case carries none. */
function readHex(address: string): Reading | null {
  if (!/^0x[\da-fA-F]{40}$/.test(address)) return null;
  const digits = address.slice(2);
  const lower = digits.toLowerCase();
  const hash = bytesToHex(keccak_256(utf8ToBytes(lower)));
  const checksummed = lower.replace(/[a-f]/g, (letter, place: number) =>
    hash.charAt(place) >= '8' ? letter.toUpperCase() : letter,
  );
  const passes = [lower, lower.toUpperCase(), checksummed].includes(digits);
  return { network: 'ethereum', verdict: passes ? accept(`0x${checksummed}`) : mistyped };
}

function unreadable(network: Network, address: string): Invalid {
  const { name, looks, starts } = networks[network];
  if (looks.test(address)) return mistyped;
  return refuse(
    'format',
    `Это не адрес ${name}: он начинается с ${starts}`,
    `This is not an address on ${name}: those start with ${starts}`,
  );
}

export function checkWallet(network: Network, address: string): Verdict {
  const reading = readHex(address) ?? readSegwit(address) ?? readBase58(address);
  if (!reading) return unreadable(network, address);
  if (reading.network !== network) {
    const [found, wanted] = [networks[reading.network].name, networks[network].name];
    return refuse(
      'other_network',
      `Это адрес сети ${found}, а выплата идёт в сети ${wanted}`,
      `This address is on ${found}, but the payout is sent on ${wanted}`,
    );
  }
  const { verdict } = reading;
  if (verdict.ok && tokenContracts.has(verdict.account)) {
    return refuse(
      'token_contract',
      'Это адрес контракта токена, а не кошелька: деньги на нём пропадут',
      "This is the token's contract, not a wallet: money sent there is lost",
    );
  }
  return verdict.ok && zeroAddresses.has(verdict.account) ? unspendable : verdict;
}
