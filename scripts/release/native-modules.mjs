import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { root, run } from '../setup/commands.mjs';

/** @type {Record<string, string | undefined>} */
const ABI = { linux: '-gnu', win32: '-msvc' };

/**
 * The packages with one system's binaries. keytar needs none: it has them all inside.
 * @param {string} platform
 * @param {string} arch
 */
export function binaryPackages(platform, arch) {
  const target = `${platform}-${arch}${ABI[platform] ?? ''}`;
  return [`@libsql/${target}`, `@node-rs/argon2-${target}`];
}

/**
 * Those packages as `name@version`, by the lock file.
 * @param {string[]} names
 */
export function locked(names) {
  const { packages } = JSON.parse(readFileSync(path.join(root, 'package-lock.json'), 'utf8'));
  return names.map((name) => `${name}@${packages[`node_modules/${name}`].version}`);
}

/** npm installs binaries for this machine's processor alone, and a Mac builds for both. */
export function provideMacBinaries() {
  const names = ['x64', 'arm64'].flatMap((arch) => binaryPackages('darwin', arch));
  if (names.every((name) => existsSync(path.join(root, 'node_modules', name)))) return;
  run('npm', ['install', '--no-save', '--force', '--ignore-scripts', ...locked(names)]);
}
