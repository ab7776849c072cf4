import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../service/support/process';

test('the log is written from any working folder, and with nobody reading the terminal', async () => {
  const folder = scratchFolder();
  const script = `
    const { openLog } = await import('#main/log-file');
    process.chdir(process.argv[1]);
    const log = openLog('.');
    log.warn('first');
    setTimeout(() => log.warn('second'), 20);`;
  const child = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script, folder], {
    timeout: 20_000,
  });
  child.stderr.destroy();

  expect(await once(child, 'exit')).toEqual([0, null]);
  const lines = readFileSync(path.join(folder, 'logs', 'main.log'), 'utf8')
    .trim()
    .split('\n');
  expect(lines.map((line) => line.split(' ').at(-1)?.trim())).toEqual(['first', 'second']);
});
