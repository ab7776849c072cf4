import { describe, expect, test } from 'vitest';
import { checkRequisite } from '#shared/requisites/check';
import { checkMemo } from '#shared/requisites/memo';
import { networkNames, networks, type Network } from '#shared/requisites/networks';

const EVM = '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed';
const TON = 'UQDKbjIcfM6ezt8KjKJJLshZJJSqX7XOA4ff-W72r5gqPuwA';
const BCH = 'bitcoincash:qpm2qsznhks23z7629mms6s4cwef74vcwvy22gdx6a';

/** Published addresses, each under its source. Never send money to them. */
const published: [Network, string][] = [
  // BIP-173; ERC-55, which BNB Smart Chain follows too
  ['bitcoin', 'bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4'],
  ['ethereum', EVM],
  ['bsc', EVM],
  // TON's documentation, "Address formats"
  ['ton', TON],
  // Solana Pay's specification
  ['solana', 'mvines9iiHiQTysrwkJjGf2gb9Ex9jXJX8ns3qwf2kN'],
  // The tests of the address validators that descend from wallet-address-validator
  ['tron', 'TNDzfERDpxLDS2w1q6yaFC7pzqaSQ3Bg3r'],
  ['litecoin', 'LVg2kJoFNg45Nbpy53h7Fe1wKyeXVRhMH9'],
  ['litecoin', 'ltc1qg42tkwuuxefutzxezdkdel39gfstuap288mfea'],
  ['dogecoin', 'DPpJVPpvPNP6i6tMj4rTycAGh8wReTqaSU'],
  ['dogecoin', 'A7JjzK9k9x5b2MkkQzqt91WZsuu7wTu6iS'],
  // The CashAddr specification
  ['bitcoincash', BCH],
  ['bitcoincash', 'bitcoincash:ppm2qsznhks23z7629mms6s4cwef74vcwvn0h829pq'],
  // XLS-5
  ['xrp', 'rGWrZyQqhTp9Xu7G5Pkayo7bXjH4k4QYpf'],
  ['xrp', 'XVLhHMPHU98es4dbozjVtdWzVrDjtV18pX8yuPT7y4xaEHi'],
  // SEP-23
  ['stellar', 'GA7QYNF7SOWQ3GLR2BGMZEHXAVIRZA4KVWLTJJFC7MGXUA74P7UJVSGZ'],
  ['stellar', 'MA7QYNF7SOWQ3GLR2BGMZEHXAVIRZA4KVWLTJJFC7MGXUA74P7UJVAAAAAAAAAAAAAJLK'],
  // Monero's documentation: a standard address, a subaddress and an integrated one
  [
    'monero',
    '4AdUndXHHZ6cfufTMvppY6JwXNouMBzSkbLYfpAV5Usx3skxNgYeYTRj5UzqtReoS44qo9mtmXCqY45DJ852K5Jv2684Rge',
  ],
  [
    'monero',
    '888tNkZrPN6JsEgekjMnABU4TBzc2Dt29EPAvkRxbANsAnjyPbb3iQ1YBRk1UXcdRsiKc9dhwMVgN5S9cQUiyoogDavup3H',
  ],
  [
    'monero',
    '4LL9oSLmtpccfufTMvppY6JwXNouMBzSkbLYfpAV5Usx3skxNgYeYTRj5UzqtReoS44qo9mtmXCqY45DJ852K5Jv2bYXZKKQePHES9khPK',
  ],
];

describe.for(published)('%s: %s', ([network, account]) => {
  test('is taken, however it is padded', () => {
    expect(checkRequisite(network, `\u200e ${account}\n`)).toEqual({ ok: true, account });
  });

  test('is refused on every other network, which is told whose it is', () => {
    const others = networkNames.filter(
      (other) => !published.some(([on, it]) => on === other && it === account),
    );
    const owner = networks[network === 'bsc' ? 'ethereum' : network].name;
    for (const other of others) {
      expect(checkRequisite(other, account)).toMatchObject({
        reason: 'other_network',
        message: { en: expect.stringContaining(`is on ${owner}`) },
      });
    }
  });

  test('is refused when cut short, or with a wrong letter where it has a checksum', () => {
    const typos = Array.from(account, (letter, at) =>
      [account.slice(0, at), letter === '3' ? '4' : '3', account.slice(at + 1)].join(''),
    );
    const broken = [account.slice(0, -2), ...(network === 'solana' ? [] : typos)];
    expect(broken.filter((typed) => checkRequisite(network, typed).ok)).toEqual([]);
  });
});

test.for<[Network, string, string]>([
  ['ton', 'EQDKbjIcfM6ezt8KjKJJLshZJJSqX7XOA4ff-W72r5gqPrHF', TON],
  ['ton', TON.replace('-', '+'), TON],
  ['bitcoincash', BCH.slice(12), BCH],
  ['bitcoincash', `${BCH.toUpperCase()}?amount=1`, BCH],
  ['bsc', `ethereum:${EVM}@56`, EVM],
  ['litecoin', 'litecoin:LVg2kJoFNg45Nbpy53h7Fe1wKyeXVRhMH9?amount=1', 'LVg2kJoFNg45Nbpy53h7Fe1wKyeXVRhMH9'],
])('on %s, %s has one spelling', ([network, typed, account]) => {
  expect(checkRequisite(network, typed)).toEqual({ ok: true, account });
});

test.for<[Network, string, string]>([
  ['ton', 'kQDKbjIcfM6ezt8KjKJJLshZJJSqX7XOA4ff-W72r5gqPgpP', 'testnet'],
  ['ton', 'EQCxE6mUtQJKFnGfaROTKOt1lZbDiiX1kCixRv7Nw2Id_sDs', 'token_contract'],
  ['ton', `EQ${'A'.repeat(43)}M9c`, 'unspendable'],
  ['ton', `ton://transfer/${TON}?text=7`, 'format'],
  ['bsc', '0x55d398326f99059ff775485246999027b3197955', 'token_contract'],
  ['bsc', '0x8ac76a51cc950d9822d68b83fe1ad97b32cd580d', 'token_contract'],
  ['bsc', '0xdAC17F958D2ee523a2206206994597C13D831ec7', 'token_contract'],
  ['bitcoincash', 'bitcoincash:qpzry9x8gf2tvdw0s3jn54khce6mua7lcw20ayyn', 'checksum'],
  ['bsc', `ethereum:${EVM}@1`, 'other_network'],
  ['solana', 'Es9vMFrzaCERmJfrF4H2FYD4KCoNkY11McCe8BenwNYB', 'token_contract'],
  ['solana', '1'.repeat(32), 'unspendable'],
  ['bitcoincash', '1BpEi6DfDAUFd7GtittLSdBeYJvcoaVggu', 'other_network'],
  ['bitcoincash', 'bchtest:pr6m7j9njldwwzlg9v7v53unlr4jkmx6eyvwc0uz5t', 'testnet'],
  ['xrp', 'TVE26TYGhfLC7tQDno7G8dGtxSkYQn49b3qD26PK7FcGSKE', 'testnet'],
  ['xrp', 'rrrrrrrrrrrrrrrrrrrrrhoLvTp', 'unspendable'],
  ['stellar', `G${'A'.repeat(52)}WHF`, 'unspendable'],
  // SEP-23's invalid cases: an unused bit is set; too short; too long; an unknown algorithm
  ['stellar', 'MA7QYNF7SOWQ3GLR2BGMZEHXAVIRZA4KVWLTJJFC7MGXUA74P7UJUAAAAAAAAAAAACJUR', 'checksum'],
  ['stellar', 'GAAAAAAAACGC6', 'checksum'],
  ['stellar', 'GA7QYNF7SOWQ3GLR2BGMZEHXAVIRZA4KVWLTJJFC7MGXUA74P7UJUACUSI', 'checksum'],
  ['stellar', 'G47QYNF7SOWQ3GLR2BGMZEHXAVIRZA4KVWLTJJFC7MGXUA74P7UJVP2I', 'checksum'],
])('on %s, %s is refused: %s', ([network, typed, reason]) => {
  expect(checkRequisite(network, typed)).toMatchObject({ ok: false, reason });
});

test.for<[Network, string, string | null]>([
  ['xrp', ' 0 123 456 ', '123456'],
  ['xrp', '4294967295', '4294967295'],
  ['xrp', '4294967296', null],
  ['xrp', 'abc', null],
  ['xrp', ' ', ''],
  ['stellar', 'x'.repeat(28), 'x'.repeat(28)],
  ['stellar', 'я'.repeat(15), null],
  ['ton', 'Order 7', 'Order 7'],
])('on %s, the memo %j becomes %j', ([network, typed, memo]) => {
  expect(checkMemo(network, typed)).toMatchObject(memo === null ? { ok: false } : { account: memo });
});
