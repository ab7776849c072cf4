#!/usr/bin/env node
// The `obmen` command of an npm install. The service's commands run on Node, so a server needs no Electron.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { serviceScript } from './setup/build.mjs';
import { fail, handOver, root } from './setup/commands.mjs';
import { hasDisplay } from './setup/desktop.mjs';
import { electronSwitches, findElectron, withAddressJoined } from './setup/electron.mjs';

/** Where Electron keeps the app's data, so that `obmen backup` means the office that `obmen` opens. */
function appDataFolder() {
  /** @type {Record<string, string | undefined>} */
  const homes = {
    win32: process.env.APPDATA,
    darwin: path.join(homedir(), 'Library', 'Application Support'),
  };
  const home = homes[process.platform] ?? (process.env.XDG_CONFIG_HOME || path.join(homedir(), '.config'));
  const file = path.join(home, 'Obmen', 'config.json');
  try {
    const { data = '.' } = existsSync(file) ? JSON.parse(new TextDecoder().decode(readFileSync(file))) : {};
    return path.resolve(path.dirname(file), data);
  } catch (error) {
    return fail(`${file} cannot be read: ${/** @type {Error} */ (error).message}`);
  }
}

const args = process.argv.slice(2);
const { values, positionals } = parseArgs({
  args,
  strict: false,
  options: { api: { type: 'string' }, data: { type: 'string' } },
});
const hasCommand = positionals.some((word) => !/^obmen:/i.test(word));

if (hasCommand || values.version) {
  handOver(process.execPath, [serviceScript, ...args, ...(values.data ? [] : ['--data', appDataFolder()])]);
} else if (hasDisplay || values.help) {
  const headless = hasDisplay ? [] : ['--ozone-platform=headless'];
  handOver(findElectron().executable, [...electronSwitches, ...headless, root, ...withAddressJoined(args)]);
} else {
  fail('There is no display to open the app on. `obmen serve` runs the service alone.');
}
