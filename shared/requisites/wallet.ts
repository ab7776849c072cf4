import { readAddress } from './addresses';
import { networkNames, networks, type Network } from './networks';
import { withoutSeparators, withoutSpaces } from './separators';
import { accept, refuse, type Invalid, type Verdict } from './verdict';

/** USDT and USDC. Wallets and explorers show these beside a balance, so they get copied by mistake. */
const tokenContracts = new Set([
  '0xdAC17F958D2ee523a2206206994597C13D831ec7',
  '0xA0b86991c6218b36c1d19D4a2e9Eb0cE3606eB48',
  'TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t',
  'TEkxiTehnzSmSe2XqrBj4w32RUN966rdz8',
  '0x55d398326f99059fF775485246999027B3197955',
  '0x8AC76a51cc950d9822D68b83fE1Ad97B32Cd580d',
  'Es9vMFrzaCERmJfrF4H2FYD4KCoNkY11McCe8BenwNYB',
  'EPjFWdd5AufqSSqeM2qN1xzybapC8G4wEGGkZwyTDt1v',
  'UQCxE6mUtQJKFnGfaROTKOt1lZbDiiX1kCixRv7Nw2Id_p0p',
]);
const zeroAddresses = new Set([
  `0x${'0'.repeat(40)}`,
  'T9yD14Nj9j7xAB4dbGeiX9h8unkKHxuWwb',
  '1'.repeat(32),
  `UQ${'A'.repeat(43)}JKZ`,
  'rrrrrrrrrrrrrrrrrrrrrhoLvTp',
  `G${'A'.repeat(52)}WHF`,
]);

const mistyped = refuse(
  'checksum',
  'В адресе ошибка: скопируйте его из кошелька целиком',
  'The address has a mistake: copy the whole of it from the wallet',
);
const unspendable = refuse(
  'unspendable',
  'С такого адреса деньги не получить: укажите адрес своего кошелька',
  'Money sent to this address would be lost: use the address of your own wallet',
);
const tokenContract = refuse(
  'token_contract',
  'Это адрес контракта токена, а не кошелька: деньги на нём пропадут',
  "This is the token's contract, not a wallet: money sent there is lost",
);

/** A dash is one of the letters of a TON address. */
function compactFor(network: Network, typed: string): string {
  return network === 'ton' ? withoutSpaces(typed) : withoutSeparators(typed);
}

function unreadable(network: Network, typed: string): Invalid {
  const { name, starts } = networks[network];
  const owner = networkNames.find((other) => readAddress(other, compactFor(other, typed)));
  if (owner) {
    const found = networks[owner].name;
    // Both once spelt their addresses as Bitcoin does.
    const hasOldForm = owner === 'bitcoin' && (network === 'bitcoincash' || network === 'litecoin');
    return refuse(
      'other_network',
      `Это адрес сети ${found}, а выплата идёт в сети ${name}${hasOldForm ? `. Нужен адрес, который начинается с ${starts.join(', ')}` : ''}`,
      `This address is on ${found}, but the payout is sent on ${name}${hasOldForm ? `. Use one that starts with ${starts.join(', ')}` : ''}`,
    );
  }
  const address = compactFor(network, typed).toLowerCase();
  if (starts.length === 0 || starts.some((start) => address.startsWith(start.toLowerCase()))) return mistyped;
  return refuse(
    'format',
    `Это не адрес ${name}: он начинается с ${starts.join(', ')}`,
    `This is not an address on ${name}: those start with ${starts.join(', ')}`,
  );
}

export function checkWallet(network: Network, typed: string): Verdict {
  const reading = readAddress(network, compactFor(network, typed));
  if (!reading) return unreadable(network, typed);
  if (reading === 'testnet') {
    const { name } = networks[network];
    return refuse(
      'testnet',
      `Это адрес тестовой сети ${name}, а нужен адрес основной`,
      `This is an address of the ${name} test network; use a main network one`,
    );
  }
  if (reading === 'unspendable' || zeroAddresses.has(reading.address)) return unspendable;
  return tokenContracts.has(reading.address) ? tokenContract : accept(reading.address);
}
