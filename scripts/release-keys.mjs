import { generateKeyPairSync } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { fail } from './setup/commands.mjs';

const [file] = process.argv.slice(2);
if (!file || file.startsWith('-')) fail('Usage: npm run release:keys -- PRIVATE_KEY_FILE');
if (existsSync(file)) fail(`${file} exists. Installed apps trust only the key that they were built with.`);

const { privateKey, publicKey } = generateKeyPairSync('ed25519');
writeFileSync(file, privateKey.export({ type: 'pkcs8', format: 'pem' }), { mode: 0o600, flag: 'wx' });
console.error(`The private key is in ${file}. Keep it secret, and keep a copy. Build the app with:`);
console.log(`OBMEN_UPDATE_KEY=${publicKey.export({ format: 'jwk' }).x}`);
