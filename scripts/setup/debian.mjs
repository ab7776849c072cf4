import { spawnSync } from 'node:child_process';
import { isOnPath, isRoot, run } from './commands.mjs';

export const APP_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libsecret-1-0'];
export const TEST_PACKAGES = [
  'xvfb',
  'dbus',
  'gnome-keyring',
  'libsecret-tools',
  'fonts-noto-core',
  'chromium',
  'nginx',
  'openssl',
  'cups',
  'poppler-utils',
  'zbar-tools',
  'hledger',
  'age',
  'oathtool',
];

/** Debian starts these when they are installed, and at every boot. The tests start copies of their own. */
const SERVERS = ['cups', 'nginx', 'pgbouncer', 'postgresql'];

/**
 * The services that installing these packages would add. One that is already there is the machine's own.
 * @param {string[]} names
 */
function servicesAddedBy(names) {
  if (!isOnPath('systemctl')) return [];
  return names.filter((name) => SERVERS.includes(name) && spawnSync('systemctl', ['cat', name]).status !== 0);
}

/** @param {string} name */
function isInstalled(name) {
  // Debian 13 and Ubuntu 24.04 renamed many libraries with the suffix t64.
  const query = ['--show', '--showformat=${db:Status-Status}\n', name, `${name}t64`];
  return /^installed$/m.test(spawnSync('dpkg-query', query, { encoding: 'utf8' }).stdout);
}

/** @param {string} name */
function installableName(name) {
  return spawnSync('apt-cache', ['show', `${name}t64`]).status === 0 ? `${name}t64` : name;
}

/**
 * Installs what is missing when run as root, and otherwise prints the command. Does nothing on other systems.
 * @param {string[]} names
 * @returns {boolean} false if some are still missing
 */
export function providePackages(names) {
  if (process.platform !== 'linux' || !isOnPath('apt-get')) return true;
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return true;
  const services = servicesAddedBy(missing);
  const switchOff = ['disable', '--now', ...services];
  if (!isRoot) {
    const list = missing.map(installableName).join(' ');
    console.error(`Some system packages are missing. Install them with:\n\n  sudo apt-get install ${list}`);
    console.error(services.length > 0 ? `  sudo systemctl ${switchOff.join(' ')}\n` : '');
    return false;
  }
  console.error(`Installing system packages: ${missing.join(' ')}`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  run('apt-get', ['update', '-qq'], options);
  run('apt-get', ['install', '-qq', '--no-install-recommends', ...missing.map(installableName)], options);
  // This fails where systemd is not running, and then nothing was started either.
  if (services.length > 0) spawnSync('systemctl', switchOff, { stdio: 'inherit' });
  return true;
}
