import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { root } from '../../../scripts/setup/commands.mjs';
import { electronSwitches } from '../../../scripts/setup/electron.mjs';
import { desktopEnv } from '../../e2e/support/desktop';

const PATIENCE_MS = 60_000;
const here = join(root, 'tests', 'bench', 'app');

/** The calculator's rate. */
export const RATE = 'form dl dd';

export interface Subject {
  args: string[];
  /** What must be on the screen. */
  selector: string;
  env?: Record<string, string>;
}

export function emptyWindow(data: string): Subject {
  return { args: [join(here, 'empty-window'), `--user-data-dir=${data}`], selector: 'body' };
}

/** With its embedded demo, unless it is given a service's address. */
export function obmen(data: string, api?: string): Subject {
  return { args: [root, '--data', data, ...(api ? [`--api=${api}`] : ['--demo'])], selector: RATE };
}

/** Spawns Electron, and once the subject is painted hands the process and the time it took to `measure`. */
export async function launch<T>(
  { args, selector, env }: Subject,
  measure: (started: { ms: number; pid: number }) => T | Promise<T>,
) {
  const spawnedAt = performance.now();
  const child = spawn(
    process.env.OBMEN_ELECTRON!,
    [...electronSwitches, '--require', join(here, 'probe', 'main.cjs'), ...args],
    {
      env: { ...desktopEnv(), ...env, PROBE_SELECTOR: selector },
      stdio: ['ignore', 'pipe', 'ignore'],
      timeout: PATIENCE_MS,
    },
  );
  try {
    for await (const line of createInterface(child.stdout)) {
      if (line === 'painted') return await measure({ ms: performance.now() - spawnedAt, pid: child.pid! });
    }
    throw new Error(`${args[0]} never showed "${selector}"`);
  } finally {
    if (child.kill()) await once(child, 'exit');
  }
}
