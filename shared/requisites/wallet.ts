import { readAddress } from './addresses';
import { networkNames, networks, type Network } from './networks';
import { withoutSeparators, withoutSpaces } from './separators';
import { tokens } from './tokens';
import { accept, refuse, type Invalid, type Verdict } from './verdict';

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

/** Wallets and explorers show these beside a balance, so they get copied by mistake, from another network too. */
function isTokenContract(network: Network, address: string): boolean {
  return Object.values(tokens)
    .flatMap((onNetwork) => Object.values(onNetwork))
    .map(({ contract }) => readAddress(network, contract))
    .some((reading) => typeof reading === 'object' && reading?.address === address);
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
  return isTokenContract(network, reading.address) ? tokenContract : accept(reading.address);
}
