import { spawn } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/setup/commands.mjs';
import { desktopEnv } from '../e2e/support/desktop';
import { expect, test } from '../e2e/support/fixtures';
import { exec, expectQuote, expectServiceCommands, npm } from './support/commands';
import { DEBUG_SWITCH, end, windowOn } from './support/outside';

test.skip(process.platform !== 'linux', 'Runs the command as a shell script');

const NOT_IN_GIT = ['.git', 'node_modules', 'out', 'dist', 'test-results'];

async function expectObmenCommand(source: string, folder: string) {
  const [empty, data] = [path.join(folder, 'empty'), path.join(folder, 'data')];
  mkdirSync(empty);
  await npm(['install', '--offline', '--no-audit', '--prefix', empty, source], { cwd: empty });
  const obmen = path.join(empty, 'node_modules', '.bin', 'obmen');

  expect((await exec(obmen, ['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+/);
  await expectServiceCommands(obmen, data);

  // The tests' desktop has a home of its own, and Electron need not be fetched into it again.
  const env = {
    ...desktopEnv(),
    XDG_CACHE_HOME: process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'),
  };
  const app = spawn(obmen, ['--demo', '--data', data, DEBUG_SWITCH], { cwd: empty, env, stdio: 'ignore' });
  try {
    await expectQuote(await windowOn(data));
  } finally {
    await end(app.pid!);
  }
}

test("npm pack's tarball gives an obmen command that opens the app and serves an office", async ({
  folder,
}) => {
  await npm(['pack', '--pack-destination', folder]);
  await expectObmenCommand(path.join(folder, readdirSync(folder)[0]!), folder);
});

test('so does an install from a git address', async ({ folder }) => {
  const repository = path.join(folder, 'repository');
  cpSync(root, repository, {
    recursive: true,
    filter: (file) => !NOT_IN_GIT.includes(path.relative(root, file)),
  });
  const git = (...args: string[]) => exec('git', args, { cwd: repository });
  await git('init', '-q');
  await git('add', '.');
  await git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'The working tree');
  await expectObmenCommand(`git+${pathToFileURL(repository).href}`, folder);
});
