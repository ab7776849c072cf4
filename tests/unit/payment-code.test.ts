import { expect, test } from 'vitest';
import { checkRequisite } from '#shared/requisites/check';
import { addressingOf, type AccountKind } from '#shared/requisites/networks';
import { paymentCodeOf } from '#shared/requisites/payment-code';

const BITCOIN = 'bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4';
const ETHEREUM = '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed';
const TRON = 'TYPG8VeuoVAh2hP7Vfw6ww7vK98nvXXXUG';
const SOLANA = 'mvines9iiHiQTysrwkJjGf2gb9Ex9jXJX8ns3qwf2kN';
const BCH = 'bitcoincash:qpm2qsznhks23z7629mms6s4cwef74vcwvy22gdx6a';
const MONERO =
  '46BeWrHpwXmHDpDEUmZBWZfoQpdc6HaERCNmx1pEYL2rAcuwufPN9rXHHtyUA4QVy66qeFQkn6sfK8aHYjA3jk3o1Bv16em';
const TON = 'UQDKbjIcfM6ezt8KjKJJLshZJJSqX7XOA4ff-W72r5gqPuwA';
const STELLAR = 'GCALNQQBXAPZ2WIRSDDBMSTAKCUH5SG6U76YBFLQLIXJTF7FE5AX7AOO';
const IBAN = 'DE89370400440532013000';

function codeOf(kind: AccountKind, asset: string, account: string, amount: string, more = {}) {
  return paymentCodeOf({ ...addressingOf(kind), asset }, { account, amount, ...more });
}

test.each([
  ['bitcoin', 'BTC', BITCOIN, '0.00000010', `bitcoin:${BITCOIN}?amount=0.0000001`],
  ['ethereum', 'ETH', ETHEREUM, '2.01400000', `ethereum:${ETHEREUM}@1?value=2014000000000000000`],
  [
    'ethereum',
    'USDT',
    ETHEREUM,
    '12.50000000',
    `ethereum:0xdAC17F958D2ee523a2206206994597C13D831ec7@1/transfer?address=${ETHEREUM}&uint256=12500000`,
  ],
  [
    'bsc',
    'USDT',
    ETHEREUM,
    '12.500000',
    `ethereum:0x55d398326f99059fF775485246999027B3197955@56/transfer?address=${ETHEREUM}&uint256=12500000000000000000`,
  ],
  ['bitcoincash', 'BCH', BCH, '0.00100000', `${BCH}?amount=0.001`],
  ['monero', 'XMR', MONERO, '239.39014000', `monero:${MONERO}?tx_amount=239.39014`],
  ['solana', 'SOL', SOLANA, '1.00000000', `solana:${SOLANA}?amount=1`],
  [
    'solana',
    'USDC',
    SOLANA,
    '0.010000',
    `solana:${SOLANA}?amount=0.01&spl-token=EPjFWdd5AufqSSqeM2qN1xzybapC8G4wEGGkZwyTDt1v`,
  ],
] as const)(
  'a link on %s for %s has the sum, and reads back as its recipient',
  (kind, asset, account, sum, text) => {
    expect(codeOf(kind, asset, account, sum)).toEqual({ text, hasSum: true });
    expect(checkRequisite(kind, text)).toMatchObject({ account });
  },
);

test.each([
  ['Tron', 'tron', 'USDT', TRON, '10'],
  ['an unknown token', 'ethereum', 'DAI', ETHEREUM, '10'],
  ['a sum finer than its token', 'ethereum', 'USDT', ETHEREUM, '10.0000001'],
] as const)('%s gets the address alone', (_, kind, asset, account, amount) => {
  expect(codeOf(kind, asset, account, amount)).toEqual({ text: account, hasSum: false });
});

test('a link carries the memo, or there is no link', () => {
  expect(codeOf('ton', 'TON', TON, '1.50000000')?.text).toBe(`ton://transfer/${TON}?amount=1500000000`);
  expect(codeOf('ton', 'USDT', TON, '25.000000', { memo: '#7 &amount=9' })?.text).toBe(
    `ton://transfer/${TON}?jetton=EQCxE6mUtQJKFnGfaROTKOt1lZbDiiX1kCixRv7Nw2Id_sDs&amount=25000000&text=%237%20%26amount%3D9`,
  );
  expect(codeOf('stellar', 'XLM', STELLAR, '120.1234567')?.text).toBe(
    `web+stellar:pay?destination=${STELLAR}&amount=120.1234567`,
  );
  expect(codeOf('stellar', 'XLM', STELLAR, '1', { memo: '7' })).toEqual({ text: STELLAR, hasSum: false });
});

test('a SEPA transfer follows EPC069-12, and has no code if it cannot', () => {
  const holder = 'Jürgen Groß';
  const head = `BCD\n002\n1\nSCT\n\n${holder}\n${IBAN}\nEUR149.9`;
  expect(codeOf('iban', 'EUR', IBAN, '149.90', { holder })?.text).toBe(head);
  expect(codeOf('iban', 'EUR', IBAN, '149.90', { holder, memo: 'Rent' })?.text).toBe(`${head}\n\n\nRent`);
  for (const more of [{}, { holder: 'x'.repeat(71) }, { holder: 'я'.repeat(70), memo: 'я'.repeat(100) }])
    expect(codeOf('iban', 'EUR', IBAN, '149.90', more)).toBeNull();
  expect(codeOf('iban', 'GBP', IBAN, '149.90', { holder })).toBeNull();
});

test('a card or a phone has no code', () => {
  expect(codeOf('card', 'RUB', '2200000000000004', '100')).toBeNull();
  expect(codeOf('phone', 'RUB', '+79000000000', '100')).toBeNull();
});
