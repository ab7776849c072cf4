import { createPrivateKey, createPublicKey } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { signManifest } from '../main/updates/signature.mjs';
import { fail } from './setup/commands.mjs';

const [keyFile, folder = 'dist'] = process.argv.slice(2);
if (!keyFile || keyFile.startsWith('-')) fail('Usage: npm run release:sign -- PRIVATE_KEY_FILE [FOLDER]');

/** @param {string} file */
function readKey(file) {
  try {
    const key = createPrivateKey(readFileSync(file));
    return key.asymmetricKeyType === 'ed25519' ? key : fail(`${file} is not an Ed25519 key.`);
  } catch (error) {
    return fail(`${file} cannot be read as a private key: ${/** @type {Error} */ (error).message}`);
  }
}

const key = readKey(keyFile);
const publicKey = createPublicKey(key).export({ format: 'jwk' }).x;
const builtWith = process.env.OBMEN_UPDATE_KEY?.trim();
if (builtWith && builtWith !== publicKey) fail(`${keyFile} is not the private half of OBMEN_UPDATE_KEY.`);

const names = existsSync(folder) ? readdirSync(folder).filter((name) => /^latest.*\.yml$/.test(name)) : [];
if (names.length === 0) fail(`${folder} has no latest*.yml. Run \`npm run dist\` with an update feed first.`);
for (const name of names) {
  const file = path.join(folder, name);
  writeFileSync(file, signManifest(name, readFileSync(file, 'utf8'), key));
  console.log(`Signed ${file} for apps built with the key ${publicKey}`);
}
