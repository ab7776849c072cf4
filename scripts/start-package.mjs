// Opens the demo in the app that `npm run dist` or `npm run package` left in dist/, and asks its service to sign
// someone in. That takes the fused executable, the database and the password hash, each as it was packaged.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { fail, root } from './setup/commands.mjs';
import { startDesktop } from './setup/desktop.mjs';
import { electronSwitches } from './setup/electron.mjs';

const WAIT_SECONDS = 120;
const suffix = process.arch === 'x64' ? '' : `-${process.arch}`;
/** @type {Record<string, string>} */
const executables = {
  win32: `win${suffix}-unpacked/Obmen.exe`,
  darwin: `mac${suffix}/Obmen.app/Contents/MacOS/Obmen`,
  linux: `linux${suffix}-unpacked/obmen`,
};
const executable = process.argv[2] ?? path.join(root, 'dist', executables[process.platform] ?? '');
if (!existsSync(executable)) fail(`There is no ${executable}. Run \`npm run package\` first.`);

const data = mkdtempSync(path.join(tmpdir(), 'obmen-'));
const desktop = await startDesktop();
const app = spawn(executable, [...electronSwitches, '--demo', '--data', data], {
  env: { ...process.env, ...desktop.env },
  stdio: ['ignore', 'ignore', 'inherit'],
});
const exited = once(app, 'exit');

/** @param {string} file @param {RegExp} pattern */
async function logged(file, pattern) {
  const log = path.join(data, file);
  for (let second = 0; second < WAIT_SECONDS && app.exitCode === null && !app.signalCode; second++) {
    const found = existsSync(log) && pattern.exec(readFileSync(log, 'utf8'));
    if (found) return found[0];
    await delay(1000);
  }
  throw new Error(`The packaged app did not start: ${file} has no ${pattern}.`);
}

try {
  const opened = await logged('logs/main.log', /Obmen \S+ opened/);
  const url = await logged('demo/logs/service.log', /http:\/\/127\.0\.0\.1:\d+/);
  const { status } = await fetch(`${url}/api/v1/token/`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ email: 'manager@example.com', password: 'demo-password' }),
  });
  if (status !== 200) throw new Error(`The packaged service answered a sign-in with ${status}.`);
  console.log(`${opened} the demo, and signed its manager in.`);
} finally {
  app.kill();
  await exited;
  desktop.stop();
  rmSync(data, { recursive: true, force: true, maxRetries: 10 });
}
