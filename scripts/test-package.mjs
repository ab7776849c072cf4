import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { binaryPackages, locked } from './release/native-modules.mjs';
import { installIfNeeded } from './setup/build.mjs';
import { root, run, scriptOf } from './setup/commands.mjs';

/** The tests install Obmen and read its Windows binaries offline, so those go into npm's cache first. */
function fillNpmCache() {
  const { dependencies, peerDependencies } = JSON.parse(
    readFileSync(path.join(root, 'package.json'), 'utf8'),
  );
  const cwd = mkdtempSync(path.join(tmpdir(), 'obmen-cache-'));
  writeFileSync(path.join(cwd, 'package.json'), JSON.stringify({ dependencies, peerDependencies }));
  run('npm install --ignore-scripts --no-audit --no-fund --loglevel=error', [], { cwd, shell: true });
  run(`npm cache add ${locked(binaryPackages('win32', 'x64')).join(' ')}`, [], { cwd, shell: true });
  rmSync(cwd, { recursive: true });
}

installIfNeeded();
fillNpmCache();
run(process.execPath, [scriptOf('playwright'), 'test', '-c', 'tests/package', ...process.argv.slice(2)]);
