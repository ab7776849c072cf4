import { expect, test } from 'vitest';
import { checkRequisite } from '#shared/requisites/check';
import { namesHash, transferKeyOf } from '#shared/requisites/transfer';

const HASH = 'ab12'.repeat(16);
const WALLET = '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed';
const USDT = '0xdAC17F958D2ee523a2206206994597C13D831ec7';
const BITCOIN = 'bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4';

test.for([
  `0X${HASH.toUpperCase()}`,
  `\ufeff${HASH.slice(0, 20)}\u200b\u00a0${HASH.slice(20)}\u202c`,
  `TxID ${HASH}`,
  `«0x${HASH}».`,
  `${HASH}:1`,
  Buffer.from(HASH, 'hex').toString('base64'),
  `https://tonscan.org/tx/${Buffer.from(HASH, 'hex').toString('base64url')}=`,
  `https://etherscan.io/tx/0x${HASH}#eventlog`,
  `https://tronscan.org/#/transaction/${HASH}?lang=ru`,
  `https://example.com/block/${'0f'.repeat(32)}/tx/${HASH}/`,
])('%s names the hash', (reference) => {
  expect([transferKeyOf(reference), namesHash(reference)]).toEqual([HASH, true]);
});

test("a Solana signature is the same inside an explorer's link", () => {
  const signature = '5VERv8NMvzb'.repeat(8);
  const link = `https://solscan.io/tx/${signature}?cluster=mainnet`;
  expect([transferKeyOf(link), namesHash(link)]).toEqual([transferKeyOf(signature), true]);
});

test('other references lose their spelling only, and are no hashes', () => {
  const references = ['№ AB–12 34', '0xAB12', '1-23', '12-3', HASH.slice(1), `${HASH}0`, WALLET];
  expect(references.slice(0, 4).map(transferKeyOf)).toEqual(['ab-1234', 'ab12', '1-23', '12-3']);
  expect(references.filter(namesHash)).toEqual([]);
});

test.for([
  ['ethereum', `ethereum:${WALLET}@1`, WALLET],
  ['ethereum', ` ethereum:pay-${WALLET}@1?value=2.014e18`, WALLET],
  ['ethereum', `ethereum:${USDT}@1/transfer?uint256=1e6&address=${WALLET.toLowerCase()}`, WALLET],
  ['bitcoin', `BITCOIN:${BITCOIN.toUpperCase()}?label=A%20B&lightning=${'q'.repeat(400)}`, BITCOIN],
] as const)('a link on %s pays its recipient: %s', ([kind, link, account]) => {
  expect(checkRequisite(kind, link)).toEqual({ ok: true, account });
});

test.for([
  ['ethereum', `ethereum:${WALLET}@56`, /BNB Smart Chain/],
  ['ethereum', `ethereum:${USDT}@7777/transfer?address=${WALLET}`, /ID 7777/],
  ['ethereum', `ethereum:${USDT}/approve?address=${WALLET}`, /whom to pay/],
  ['ethereum', `ethereum:${WALLET}/transfer?uint256=1`, /whom to pay/],
  ['ethereum', `ethereum:${USDT}/transfer?address=${WALLET}&address=${USDT}`, /whom to pay/],
  ['ethereum', `ethereum:${USDT}/transfer?address=${USDT}`, /contract/],
  ['ethereum', 'ethereum:someone.eth', /start with 0x/],
  ['tron', `ethereum:${WALLET}@1`, /on Ethereum/],
  ['bitcoin', `bitcoin:${BITCOIN}?req-unknown=1`, /whom to pay/],
  ['phone', '+7 495 123-45-67', /mobile/],
  ['phone', '8 800 555-35-35', /mobile/],
  ['phone', '8 809 555-35-35', /mobile/],
  ['phone', '+7 808 555-35-35', /mobile/],
] as const)('%s refuses %s', ([kind, typed, message]) => {
  expect(checkRequisite(kind, typed)).toMatchObject({ message: { en: expect.stringMatching(message) } });
});
