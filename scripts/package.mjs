import { createPublicKey } from 'node:crypto';
import { provideMacBinaries } from './release/native-modules.mjs';
import { buildIfNeeded } from './setup/build.mjs';
import { fail, run, scriptOf } from './setup/commands.mjs';
import { FALLBACK, findElectron } from './setup/electron.mjs';

// CI hands over a secret that is not set as an empty string, which electron-builder would take for a path.
const env = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value !== ''));
const args = process.argv.slice(2);
const unpackedOnly = args.includes('--dir');

/**
 * @param {string} name
 * @param {(url: URL) => string} plain the address without whatever it must not have
 * @param {string} example
 */
function addressIn(name, plain, example) {
  const value = env[name];
  if (!value) return undefined;
  const url = URL.parse(value);
  const isSafe = url?.protocol === 'https:' || (url?.protocol === 'http:' && url.hostname === '127.0.0.1');
  return url && isSafe && url.href === plain(url) ? value : fail(`${name} must be like ${example}`);
}

function updateKey() {
  const key = env.OBMEN_UPDATE_KEY?.trim();
  try {
    if (key) createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x: key } });
    return key;
  } catch {
    return fail('OBMEN_UPDATE_KEY must be the public key that `npm run release:keys` printed.');
  }
}

const builtIn = {
  api: addressIn('OBMEN_API', (url) => `${url.origin}/`, 'https://office.example.com'),
  updateFeed: addressIn(
    'OBMEN_UPDATE_FEED',
    (url) => url.origin + url.pathname,
    'https://example.com/obmen/',
  ),
  updateKey: updateKey(),
};
if (Boolean(builtIn.updateFeed) !== Boolean(builtIn.updateKey)) {
  fail('Give OBMEN_UPDATE_FEED and OBMEN_UPDATE_KEY together: updates are never taken unsigned.');
}

buildIfNeeded();
if (process.platform === 'darwin' && !unpackedOnly) provideMacBinaries();
// Installers are always made of the official Electron, which electron-builder downloads for each target.
const electron = unpackedOnly ? findElectron() : undefined;

const settings = {
  ...Object.fromEntries(
    Object.entries(builtIn).map(([name, value]) => [`extraMetadata.builtIn.${name}`, value]),
  ),
  // A deb must name one.
  'extraMetadata.homepage': env.OBMEN_HOMEPAGE ?? 'https://obmen.invalid',
  ...(builtIn.updateFeed && { 'publish.provider': 'generic', 'publish.url': builtIn.updateFeed }),
  ...(electron?.official === false && { electronDist: electron.folder, electronVersion: FALLBACK.version }),
};
const overrides = Object.entries(settings).flatMap(([name, value]) => (value ? [`-c.${name}=${value}`] : []));
run(process.execPath, [scriptOf('electron-builder'), '--publish', 'never', ...overrides, ...args], { env });
