import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

const DEFAULT_PORT = 8470;
const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|::1)$/;

export const usage = `Usage: obmen serve [options]

Runs the exchange service.

  --demo       Serve the demo office, on loopback only
  --data DIR   Where to keep the office's files (default: .obmen in the home folder)
  --host H     The address to listen on (default: 127.0.0.1)
  --port N     The port to listen on; 0 picks a free one (default: ${DEFAULT_PORT})
  --help       Show this text
  --version    Show the version`;

export interface ServeOptions {
  demo: boolean;
  /** The demo and a real office never share a folder. */
  folder: string;
  host: string;
  port: number;
  help: boolean;
  version: boolean;
}

export function readOptions(args: string[]): ServeOptions {
  const { data, port, ...flags } = parseArgs({
    args,
    options: {
      demo: { type: 'boolean', default: false },
      data: { type: 'string', default: join(homedir(), '.obmen') },
      host: { type: 'string', default: '127.0.0.1' },
      port: { type: 'string', default: String(DEFAULT_PORT) },
      help: { type: 'boolean', default: false },
      version: { type: 'boolean', default: false },
    },
  }).values;
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535) {
    throw new Error(`--port must be a number from 0 to 65535, not "${port}"`);
  }
  if (flags.demo && !LOOPBACK.test(flags.host)) {
    throw new Error("The demo's passwords are public, so it listens on loopback only. Leave out --host.");
  }
  return { ...flags, port: Number(port), folder: resolve(data, flags.demo ? 'demo' : 'office') };
}
