import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fail, isOnPath, isRoot, run } from './commands.mjs';
import { providePackages } from './debian.mjs';

const DEBIAN_HOME = '/usr/lib/postgresql';
/** For databases that last as long as one test. */
const SHORT_LIVED = [
  'fsync=off',
  'full_page_writes=off',
  'synchronous_commit=off',
  'autovacuum=off',
  'jit=off',
];

/** Debian keeps the server's programs off the PATH. */
function programsFolder() {
  if (isOnPath('pg_ctl')) return '';
  providePackages(['postgresql']);
  if (!existsSync(DEBIAN_HOME)) fail('PostgreSQL is not installed: pg_ctl is not on the PATH.');
  return path.join(DEBIAN_HOME, String(Math.max(...readdirSync(DEBIAN_HOME).map(Number))), 'bin');
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function ordinaryUser() {
  const idOf = (/** @type {string} */ flag) =>
    Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/**
 * Starts a throwaway server on loopback, which is stopped and removed when this process exits.
 * @param {{durable: boolean}} options whether commits wait for the disk, as they must in a benchmark
 * @returns {Promise<string>} its address
 */
export async function startPostgres({ durable }) {
  const programs = programsFolder();
  const data = mkdtempSync(path.join(tmpdir(), 'obmen-postgres-'));
  const user = isRoot ? ordinaryUser() : undefined;
  if (user) chownSync(data, user.uid, user.gid);
  const program = (/** @type {string} */ name, /** @type {string[]} */ ...args) =>
    run(path.join(programs, name), ['-D', data, ...args], {
      ...user,
      cwd: data,
      stdio: ['ignore', 'ignore', 'inherit'],
    });

  const port = await freePort();
  const chosen = ['unix_socket_directories=', ...(durable ? [] : SHORT_LIVED)];
  const settings = `-h 127.0.0.1 -p ${port} ${chosen.map((setting) => `-c ${setting}`).join(' ')}`;
  program('initdb', '--username=obmen', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  program('pg_ctl', '--wait', '--log', path.join(data, 'server.log'), '-o', settings, 'start');
  process.once('SIGINT', () => process.exit(130)).once('SIGTERM', () => process.exit(143));
  process.once('exit', () => {
    program('pg_ctl', '--mode=immediate', 'stop');
    rmSync(data, { recursive: true, force: true });
  });
  return `postgres://obmen@127.0.0.1:${port}/postgres`;
}
