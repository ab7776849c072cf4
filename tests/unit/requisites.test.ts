import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { RequisiteKind } from '#shared/rates/schemas';
import { checkRequisite } from '#shared/requisites/check';
import { maskAccount, maskEmail, maskName } from '#shared/requisites/mask';

const published = new URL('../../../shared/data/requisites/', import.meta.url);

const BITCOIN = 'bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4';
const ETHEREUM = '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed';
const TRON = 'TNDzfERDpxLDS2w1q6yaFC7pzqaSQ3Bg3r';

describe('payout details', () => {
  test.each<[RequisiteKind, string, string]>([
    ['card', '4111 1111 1111 1111', '4111111111111111'],
    ['card', '\u200e4111\u00a01111–1111-1111\n', '4111111111111111'],
    ['card', '4222222222222', '4222222222222'],
    ['phone', '8 912 345-67-89', '+79123456789'],
    ['phone', '+7 (912) 345 67 89', '+79123456789'],
    ['phone', '79123456789', '+79123456789'],
    ['phone', '9123456789', '+79123456789'],
    ['phone', '+375 29 123-45-67', '+375291234567'],
    ['iban', 'iban: de89 3704 0044 0532 0130 00', 'DE89370400440532013000'],
    ['bitcoin', BITCOIN.toUpperCase(), BITCOIN],
    ['bitcoin', `bitcoin:${BITCOIN}?amount=0.5`, BITCOIN],
    ['ethereum', ETHEREUM.toLowerCase(), ETHEREUM],
    ['tron', ` ${TRON} `, TRON],
    ['text', '  40817-810   099 ', '40817-810 099'],
  ])('a %s written as %j has one spelling', (kind, typed, account) => {
    expect(checkRequisite(kind, typed)).toEqual({ ok: true, account });
  });

  test.each<[RequisiteKind, string, string]>([
    ['card', ' ', 'empty'],
    ['card', '4111 1111 1111 1112', 'checksum'],
    ['card', '0000 0000 0000 0000', 'checksum'],
    ['card', '4111 1111 1117', 'length'],
    ['card', '4111 1111 1111 111l', 'format'],
    ['phone', '8 912 345-67-8', 'format'],
    ['phone', '8 912 345-67-890', 'format'],
    ['phone', '+7 912 345-67-89 ext 5', 'format'],
    ['iban', 'DE89 3704 0044 0532 0130', 'length'],
    ['iban', 'DE88 3704 0044 0532 0130 00', 'checksum'],
    ['bitcoin', 'tb1qw508d6qejxtdg4y5r3zarvary0c5xw7kxpjzsx', 'testnet'],
    ['bitcoin', 'BC1SW50QGDZ25J', 'unspendable'],
    ['ethereum', ETHEREUM.replace('aA', 'Aa'), 'checksum'],
    ['ethereum', `0x${'0'.repeat(40)}`, 'unspendable'],
    ['ethereum', '0xdac17f958d2ee523a2206206994597c13d831ec7', 'token_contract'],
    ['ethereum', '0xa0b86991c6218b36c1d19d4a2e9eb0ce3606eb48', 'token_contract'],
    ['tron', 'TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t', 'token_contract'],
    ['tron', 'TEkxiTehnzSmSe2XqrBj4w32RUN966rdz8', 'token_contract'],
    ['tron', 'T9yD14Nj9j7xAB4dbGeiX9h8unkKHxuWwb', 'unspendable'],
    ['text', 'x'.repeat(201), 'length'],
  ])('a %s written as %j is refused: %s', (kind, typed, reason) => {
    expect(checkRequisite(kind, typed)).toMatchObject({ ok: false, reason });
  });

  test.each<[RequisiteKind, string, string]>([
    ['tron', ETHEREUM, 'Ethereum'],
    ['tron', '12KYrjTdVGjFMtaxERSk3gphreJ5US8aUP', 'Bitcoin'],
    ['bitcoin', TRON, 'Tron'],
    ['ethereum', BITCOIN, 'Bitcoin'],
  ])('a %s payout to %s names the %s network', (kind, typed, network) => {
    expect(checkRequisite(kind, typed)).toMatchObject({
      reason: 'other_network',
      message: {
        ru: expect.stringContaining(`сети ${network}`),
        en: expect.stringContaining(`is on ${network}`),
      },
    });
  });
});

describe.skipIf(!existsSync(published))('published vectors (skipped without ../shared/data)', () => {
  test.each(['card', 'iban', 'bitcoin', 'ethereum', 'tron'] as const)('every %s gets its verdict', (kind) => {
    const vectors: { value: string; valid: boolean; note: string }[] = JSON.parse(
      readFileSync(new URL(`${kind}.json`, published), 'utf8'),
    );
    const wrong = vectors.filter(({ value, valid, note }) => {
      const expected = valid && !note.includes('undefined witness version');
      return checkRequisite(kind, value).ok !== expected;
    });
    expect(vectors.length).toBeGreaterThan(10);
    expect(wrong).toEqual([]);
  });
});

test('masks leave only enough to recognise a thing by', () => {
  expect(['4111111111111111', '+79123456789', TRON, '12345'].map(maskAccount)).toEqual([
    '•••• 1111',
    '•••• 6789',
    'TNDz •••• Bg3r',
    '••••',
  ]);
  expect(['customer@example.com', 'me@example.com'].map(maskEmail)).toEqual([
    'c••••@example.com',
    '••••@example.com',
  ]);
  expect(maskName(' Имя  Фамилия')).toBe('И. Ф.');
});
