import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

const COMMANDS = ['serve', 'manager', 'backup', 'restore', 'unlock', 'move'];

/** Flags that take a value, which must not be mistaken for a command. */
const valued = Object.fromEntries(
  ['api', 'data', 'database', 'email', 'host', 'key-file', 'port', 'recovery-key-file', 'trust-proxy'].map(
    (name) => [name, { type: 'string' } as const],
  ),
);

/** Chromium's switches arrive in the same list, and the service refuses what it does not know. */
const CHROMIUM_SWITCH = /^--(no-sandbox|disable-gpu|ozone-platform)\b/;

export const commandUsage = `Commands, for the own office in the data folder (obmen COMMAND --help says more):\n\n  ${COMMANDS.join(', ')}`;

/** The arguments for the service, if the app was started with one of its commands. */
export function commandIn(args: string[], afterAppPath: boolean): string[] | undefined {
  const { tokens } = parseArgs({ args, options: valued, strict: false, tokens: true });
  const words = tokens.filter((token) => token.kind === 'positional');
  const appPath = afterAppPath ? words.shift() : undefined;
  if (!words[0] || !COMMANDS.includes(words[0].value)) return undefined;
  return args.filter((arg, index) => index !== appPath?.index && !CHROMIUM_SWITCH.test(arg));
}

export function serviceScript(appPath: string): string {
  return path.join(appPath, 'out', 'main', 'service.js');
}

/**
 * Hands this process over to the service's script, which ends it. A utility process would need a display and
 * get no standard input. Electron starts Chromium only when the entry module has finished, so await this there.
 */
export async function runCommand(appPath: string, args: string[], data: string): Promise<never> {
  const script = serviceScript(appPath);
  process.argv = [process.execPath, script, ...args, '--data', data];
  await import(/* @vite-ignore */ pathToFileURL(script).href);
  return new Promise(() => {});
}
