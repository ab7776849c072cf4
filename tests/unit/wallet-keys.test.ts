import { HDKey } from '@scure/bip32';
import { mnemonicToSeedSync } from '@scure/bip39';
import { expect, test } from 'vitest';
import { checkRequisite } from '#shared/requisites/check';
import { addressesOf } from '#shared/requisites/derive';
import { accountKinds } from '#shared/requisites/networks';
import { checkOwnAccount } from '#shared/requisites/own-account';

/** The phrase of the vectors in BIP-84 and SLIP-132. */
const PHRASE = `${'abandon '.repeat(11)}about`;
const ZPUB =
  'zpub6rFR7y4Q2AijBEqTUquhVz398htDFrtymD9xYYfG1m4wAcvPhXNfE3EfH1r1ADqtfSdVCToUG868RvUUkgDKf31mGDtKsAYz2oz2AGutZYs';
const seed = mnemonicToSeedSync(PHRASE);

test("a zpub gives BIP-84's addresses", () => {
  expect([addressesOf(ZPUB)(0), addressesOf(ZPUB)(1), addressesOf(ZPUB, true)(0)]).toEqual([
    'bc1qcr8te4kr609gcawutmrza0j4xv80jy8z306fyu',
    'bc1qnjg0jd8228aq7egyzacy8cys3knf9xvrerkf9g',
    'bc1q8c6fshw2dlwun7ekn9qwf37cu2rn755upcp6el',
  ]);
});

test.each([
  [44, 0x0488b21e, '1LqBGSKuX5yYUonjxT5qGfpUsXKYYWeabA'],
  [49, 0x049d7cb2, '37VucYSaXLCAsxYyAPfbSi9eh4iEcbShgf'],
])("the key of BIP-%i gives SLIP-132's address", (purpose, version, address) => {
  const key = HDKey.fromMasterSeed(seed, { public: version, private: 0 }).derive(`m/${purpose}'/0'/0'`);
  expect(addressesOf(key.publicExtendedKey)(0)).toBe(address);
});

test("a public key can be the office's account, if it is whole, and is nobody's payout", () => {
  expect(checkOwnAccount('bitcoin', ` ${ZPUB.slice(0, 60)}\n${ZPUB.slice(60)} `)).toEqual({
    ok: true,
    account: ZPUB,
  });
  expect(checkOwnAccount('bitcoin', ZPUB.replace('6rFR', '6rFS'))).toMatchObject({ reason: 'checksum' });
  expect(checkOwnAccount('bitcoin', ZPUB.replace('z', 'Z'))).toMatchObject({ reason: 'format' });
  expect([checkOwnAccount('litecoin', ZPUB).ok, checkRequisite('bitcoin', ZPUB).ok]).toEqual([false, false]);
});

test.each([
  PHRASE,
  PHRASE.toUpperCase()
    .split(' ')
    .map((word, n) => `${n + 1}. ${word}`)
    .join('\n'),
  `${'abandon '.repeat(23)}atr`,
  HDKey.fromMasterSeed(seed).privateExtendedKey,
  `wpkh(${HDKey.fromMasterSeed(seed).privateExtendedKey}/0/*)`,
  'KyZpNDKnfs94vbrwhJneDi77V6jF64PWPF8x5cdJb8ifgg2DUc9d',
])('secret %# is refused as any kind of account', (secret) => {
  for (const kind of accountKinds) expect(checkOwnAccount(kind, secret)).toMatchObject({ reason: 'secret' });
});

test("64 hex digits are a private key on a known network, but free text may be that or a bank's details", () => {
  const digits = `0x${'ab'.repeat(32)}`;
  expect(checkRequisite('ethereum', digits)).toMatchObject({ reason: 'secret' });
  expect(checkRequisite('text', digits).ok).toBe(true);
  expect(
    checkRequisite(
      'text',
      'First City Bank of New York, Main Street, account 12, pay to the order of John Smith',
    ).ok,
  ).toBe(true);
});
