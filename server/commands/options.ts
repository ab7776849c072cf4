import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Place } from '../db/open';
import type { KeyPlace } from '../office/keyring';

const DEFAULT_PORT = 8470;
const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|::1)$/;

export const usage = `Usage: obmen COMMAND [options]

Commands:
  serve                 Run the exchange service
  manager --email E     Make E a manager, or reset that manager's password and second factor.
                        The password is asked for, or read from standard input
                        or the variable OBMEN_PASSWORD.
  backup                Make a backup; the service may be running
  restore FILE          Check a backup and make it the office; stop the service first.
                        The recovery key is asked for if it is needed.
  unlock                Open an office whose key is lost, with the recovery key
  move --database URL   Move the office from SQLite to an empty PostgreSQL database

Options:
  --demo                The demo office, which is served on loopback only.
                        With the variable OBMEN_DEMO=plain, a new one has no history.
  --data DIR            Where the office's files are kept (default: the app's data folder,
                        or .obmen in the home folder under \`npm run serve\`)
  --database URL        postgres://… in place of SQLite (default: the variable OBMEN_DATABASE)
  --host H              The address to listen on (default: 127.0.0.1)
  --port N              The port to listen on; 0 picks a free one (default: ${DEFAULT_PORT})
  --site                Also serve the customers' pages, as the office's website
  --trust-proxy LIST    Addresses of reverse proxies whose X-Forwarded-For is believed
  --key-file F          A file with the key that seals the office: 32 bytes in base64
                        (default: the variable OBMEN_KEY_FILE, or the key in OBMEN_KEY)
  --recovery-key-file F A file with the recovery key (default: the variable OBMEN_RECOVERY_KEY)
  --help, --version`;

export interface Options extends Place, KeyPlace {
  command: string;
  operands: string[];
  demo: boolean;
  plainDemo: boolean;
  host: string;
  port: number;
  trustProxy?: string;
  siteFolder?: string;
  email?: string;
  recoveryKeyFile?: string;
  help: boolean;
  version: boolean;
}

export function readOptions(args: string[]): Options {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      demo: { type: 'boolean', default: false },
      data: { type: 'string', default: join(homedir(), '.obmen') },
      database: { type: 'string' },
      host: { type: 'string', default: '127.0.0.1' },
      port: { type: 'string', default: String(DEFAULT_PORT) },
      site: { type: 'boolean', default: false },
      'trust-proxy': { type: 'string' },
      'key-file': { type: 'string' },
      email: { type: 'string' },
      'recovery-key-file': { type: 'string' },
      help: { type: 'boolean', default: false },
      version: { type: 'boolean', default: false },
    },
  });
  const {
    data,
    port,
    database,
    site,
    'trust-proxy': trustProxy,
    'key-file': keyFile,
    'recovery-key-file': recoveryKeyFile,
    ...flags
  } = values;
  // The variable names a real office's database, which the demo must not wander into.
  const url = database ?? (flags.demo ? undefined : process.env.OBMEN_DATABASE || undefined);
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535)
    throw new Error(`--port must be a number from 0 to 65535, not "${port}"`);
  if (url !== undefined && !/^postgres(ql)?:\/\//.test(url)) {
    throw new Error('--database takes an address like postgres://user@host/name. For SQLite, leave it out.');
  }
  if (flags.demo && !LOOPBACK.test(flags.host)) {
    throw new Error("The demo's passwords are public, so it listens on loopback only. Leave out --host.");
  }
  const [command = 'serve', ...operands] = positionals;
  // The demo and a real office never share a folder.
  const folder = resolve(data, flags.demo ? 'demo' : 'office');
  // A variable, so that it also reaches the service that the app starts.
  const plainDemo = process.env.OBMEN_DEMO === 'plain';
  // This file is built into out/main/service.js.
  const siteFolder = site ? join(import.meta.dirname, '..', 'site') : undefined;
  return {
    ...flags,
    siteFolder,
    keyFile,
    plainDemo,
    command,
    operands,
    folder,
    url,
    trustProxy,
    recoveryKeyFile,
    port: Number(port),
  };
}
