import { readFileSync, statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { identityIn, MAX_TYPED_KEY_LENGTH } from '#shared/backups/recovery-key';
import type { Options } from './options';

/** From the file or the variable. It is never an argument, which other users of the machine could see. */
export function givenRecoveryKey({ recoveryKeyFile }: Options): string | undefined {
  if (!recoveryKeyFile) return process.env.OBMEN_RECOVERY_KEY || undefined;
  if (statSync(recoveryKeyFile).size > MAX_TYPED_KEY_LENGTH)
    throw new Error(`${recoveryKeyFile} is too long for a file with a recovery key.`);
  const bytes = readFileSync(recoveryKeyFile);
  // PowerShell's `>` writes UTF-16.
  return bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8');
}

/** The key as given, or from standard input, in as many lines as the paper has. `id` names the key that is wanted. */
export async function askRecoveryKey(options: Options, id?: string | null): Promise<string> {
  const given = givenRecoveryKey(options);
  if (given !== undefined) return given;
  const wanted = id ? `recovery key ${id}` : 'the recovery key';
  if (process.stdin.isTTY) process.stderr.write(`Type ${wanted} as it is printed. An empty line ends it.\n`);
  const input = createInterface({ input: process.stdin });
  let typed = '';
  for await (const line of input) {
    typed += `${line}\n`;
    const isOver = (process.stdin.isTTY && !line.trim()) || typed.length > MAX_TYPED_KEY_LENGTH;
    if (isOver || typeof identityIn(typed) === 'string') break;
  }
  input.close();
  if (typed.trim()) return typed;
  throw new Error(
    `This needs ${wanted}. Give it on standard input, with --recovery-key-file, or in the variable OBMEN_RECOVERY_KEY.`,
  );
}
