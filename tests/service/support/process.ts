import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { serviceScript } from '../../../scripts/setup/build.mjs';
import { Client } from './client';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'obmen-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs one of the built service's commands to its end. */
export async function command(args: string[], input = '', variables = {}) {
  const child = spawn(process.execPath, [serviceScript, ...args], { env: { ...process.env, ...variables } });
  child.stdin.end(input);
  const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { code, out: out.trim(), err: err.trim() };
}

/** The built service in a process of its own, for this test. */
export async function serve(args: string[], user: { uid?: number } = {}) {
  const child = spawn(process.execPath, [serviceScript, '--port', '0', ...args], {
    ...user,
    env: { ...process.env, OBMEN_DEMO: 'plain' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return (await exited)[0];
  };
  onTestFinished(() => stop('SIGKILL'));
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  const url = /^listening on (http:\/\/127\.0\.0\.1:\d+)$/.exec(line)![1]!;
  return { url, guest: new Client(() => url), stop };
}
