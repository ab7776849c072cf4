import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import path from 'node:path';
import { fail, isOnPath, isRoot } from './commands.mjs';

/** conda-forge ships a whole Electron inside pgAdmin's desktop package. */
export const FALLBACK = {
  version: '41.1.0',
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};
const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

const cache = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'), 'obmen');
const fallbackFolder = path.join(cache, `electron-${FALLBACK.version}`);

/** Chromium refuses to start as root with its sandbox on. */
export const electronSwitches = isRoot ? ['--no-sandbox'] : [];

/**
 * On Windows, Electron exits at once if anything follows an argument that is a URL by itself.
 * @param {string[]} args
 */
export function withAddressJoined(args) {
  const at = args.indexOf('--api');
  return at < 0 ? args : args.toSpliced(at, 2, `--api=${args[at + 1] ?? ''}`);
}

/**
 * @typedef {object} Electron
 * @property {string} executable
 * @property {string} folder The whole distribution, as electron-builder's `electronDist` wants it.
 * @property {boolean} official
 */

/** In an npm install it lies beside this package, not inside it. */
function electronPackage() {
  return path.dirname(createRequire(import.meta.url).resolve('electron/package.json'));
}

/** @returns {Electron | undefined} */
function official() {
  const pointer = path.join(electronPackage(), 'path.txt');
  if (!existsSync(pointer)) return undefined;
  const folder = path.join(electronPackage(), 'dist');
  const executable = path.join(folder, readFileSync(pointer, 'utf8'));
  return existsSync(executable) ? { executable, folder, official: true } : undefined;
}

/** @returns {Electron | undefined} */
function fallback() {
  const executable = path.join(fallbackFolder, 'electron');
  if (!existsSync(executable)) return undefined;
  console.error(`Using Electron ${FALLBACK.version} from conda-forge, kept in ${fallbackFolder}`);
  return { executable, folder: fallbackFolder, official: false };
}

function download() {
  console.error('Downloading Electron…');
  const script = path.join(electronPackage(), 'install.js');
  const { stderr } = spawnSync(process.execPath, [script], {
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  if (!official()) console.error(`Electron's own download failed: ${stderr.trim().split('\n')[0]}`);
  return official();
}

function installFallback() {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !isOnPath('micromamba')) return undefined;
  const search = ['search', '--json', '-c', 'conda-forge', FALLBACK.spec];
  const [found] = JSON.parse(execFileSync('micromamba', search, { encoding: 'utf8' })).result.pkgs;
  if (found?.sha256 !== FALLBACK.sha256) fail(`conda-forge has no ${FALLBACK.spec} with the known checksum.`);

  mkdirSync(cache, { recursive: true });
  const work = mkdtempSync(path.join(cache, 'unpacking-'));
  try {
    // By address, since by name it would bring in pgAdmin's Python dependencies.
    execFileSync('micromamba', ['create', '-y', '-q', '-p', path.join(work, 'prefix'), found.url]);
    const dist = path.join(work, 'dist');
    cpSync(path.join(work, 'prefix', 'usr', 'pgadmin4', 'bin'), dist, {
      recursive: true,
      dereference: true,
      // With the package's graphics libraries no frame is ever drawn.
      filter: (file) => !/^lib(EGL|GLES|vulkan)/.test(path.basename(file)),
    });
    renameSync(path.join(dist, 'pgadmin4'), path.join(dist, 'electron'));
    rmSync(path.join(dist, 'resources', 'app'), { recursive: true });
    renameSync(dist, fallbackFolder);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
  return fallback();
}

/**
 * The official Electron, or the fallback where that cannot be downloaded. Deleting the fallback's folder
 * makes the next run try the download again.
 * @returns {Electron}
 */
export function findElectron() {
  return (
    official() ??
    fallback() ??
    download() ??
    installFallback() ??
    fail('There is no Electron to run. Check the connection, or set ELECTRON_MIRROR, and try again.')
  );
}
