import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { signManifest, verifiedManifest } from '../../../main/updates/signature.mjs';

const { privateKey, publicKey } = generateKeyPairSync('ed25519');
const key = publicKey.export({ format: 'jwk' }).x!;
const manifest = 'version: 2.0.0\nfiles:\n  - url: Obmen.exe\n    sha512: abc\nreleaseNotes: Новое\n';
const signed = signManifest('latest.yml', manifest, privateKey);

test('a signed manifest gives back what was signed, and signing it again changes nothing', () => {
  expect(verifiedManifest('latest.yml', signed, key)).toBe(manifest);
  expect(signManifest('latest.yml', signed, privateKey)).toBe(signed);
});

test.each([
  ['no signature', manifest],
  ['nothing', ''],
  ['another checksum', signed.replace('abc', 'abd')],
  ['a line before it', `minimumSystemVersion: 1.0.0\n${signed}`],
  ['a line after the signature', `${signed}version: 3.0.0\n`],
  ['half a signature', signed.slice(0, -40)],
  [
    "another key's signature",
    signManifest('latest.yml', manifest, generateKeyPairSync('ed25519').privateKey),
  ],
  ["another system's signature", signManifest('latest-mac.yml', manifest, privateKey)],
])('a manifest with %s is refused', (_, offered) => {
  expect(verifiedManifest('latest.yml', offered, key)).toBeUndefined();
});
