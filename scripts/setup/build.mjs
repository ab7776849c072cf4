import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, run, scriptOf } from './commands.mjs';

const SOURCE_FOLDERS = ['main', 'preload', 'renderer', 'scripts/vite', 'server', 'shared'];
const SOURCE_FILES = ['electron.vite.config.ts', 'package.json', 'package-lock.json'];
const stamp = path.join(root, 'out', '.built-from');

export const serviceScript = path.join(root, 'out', 'main', 'service.js');
/** For tests that run the service from source, once the build is fresh; see server/worker.js. */
export const withBuiltWorker = {
  OBMEN_BUILT_WORKER: pathToFileURL(path.join(root, 'out', 'main', 'worker.js')).href,
};

export function installIfNeeded() {
  if (existsSync(path.join(root, 'node_modules', 'electron-vite'))) return;
  console.error('Installing the packages…');
  // npm is a batch file on Windows, hence the shell. Its output goes to stderr, as stdout is the program's.
  run('npm ci --include=dev --no-audit --no-fund', [], { shell: true, stdio: ['ignore', 2, 2] });
}

/** A folder's own time counts too: it changes when a file in it is deleted. */
function lastChange() {
  const folders = SOURCE_FOLDERS.filter((folder) => existsSync(path.join(root, folder)));
  const inside = folders.flatMap((folder) =>
    readdirSync(path.join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
      path.join(folder, name),
    ),
  );
  const times = [...SOURCE_FILES, ...folders, ...inside].map(
    (name) => statSync(path.join(root, name)).mtimeMs,
  );
  return String(Math.max(...times));
}

export function build() {
  installIfNeeded();
  const builtFrom = lastChange();
  console.error('Building…');
  forgetBuild();
  const env = {
    ...process.env,
    // A test runner's NODE_ENV would otherwise put React's development build into the bundle.
    NODE_ENV: 'production',
    // Vite bundles the site's configuration, and so can read the table of calls; it warns that Node alone could not.
    VITE_CONFIG_NATIVE_IGNORE_WARNING: 'true',
  };
  const quietly = ['build', '--logLevel', 'warn'];
  run(process.execPath, [scriptOf('electron-vite'), ...quietly], { env });
  run(process.execPath, [scriptOf('vite'), ...quietly, '--config', 'scripts/vite/site.config.ts'], { env });
  writeFileSync(stamp, builtFrom);
}

export function buildIfNeeded() {
  installIfNeeded();
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lastChange()) build();
}

/** For whoever is about to write into `out/`. */
export function forgetBuild() {
  rmSync(stamp, { force: true });
}
