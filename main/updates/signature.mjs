// Plain JavaScript, because the command that signs a release runs it unbuilt.
import { createPublicKey, sign, verify } from 'node:crypto';

/** The manifest's last line. Being in the same file, it cannot be out of step with it on the feed. */
const SIGNATURE_LINE = /^signature: ([\w-]{86})\n?(?![^])/m;

/**
 * The file's name is signed too, so that one system's manifest cannot be passed off as another's.
 * @param {string} name
 * @param {string} body
 */
function signedBytes(name, body) {
  return Buffer.from(`Obmen update manifest ${name}\n${body}`);
}

/**
 * Adds the signature, in place of any earlier one.
 * @param {string} name
 * @param {string} manifest
 * @param {import('node:crypto').KeyObject} privateKey
 */
export function signManifest(name, manifest, privateKey) {
  const body = `${manifest.replace(SIGNATURE_LINE, '').trimEnd()}\n`;
  return `${body}signature: ${sign(null, signedBytes(name, body), privateKey).toString('base64url')}\n`;
}

/**
 * What the key's owner signed, or undefined if they did not sign this.
 * @param {string} name
 * @param {string} manifest
 * @param {string} publicKey in base64url
 */
export function verifiedManifest(name, manifest, publicKey) {
  const line = SIGNATURE_LINE.exec(manifest);
  if (!line?.[1]) return undefined;
  const body = manifest.slice(0, line.index);
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x: publicKey } });
  return verify(null, signedBytes(name, body), key, Buffer.from(line[1], 'base64url')) ? body : undefined;
}
