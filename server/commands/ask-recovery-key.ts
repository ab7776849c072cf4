import { createInterface } from 'node:readline';
import { identityIn, MAX_TYPED_KEY_LENGTH } from '#shared/backups/recovery-key';
import { parent } from '../parent';
import { conflict } from '../refusal';
import type { Options } from './options';
import { readKeyText } from './read-key-text';

const WAYS = 'Give it on standard input, with --recovery-key-file, or in the variable OBMEN_RECOVERY_KEY.';

/** From the file or the variable. It is never an argument, which other users of the machine could see. */
export function givenRecoveryKey({ recoveryKeyFile }: Options): string | undefined {
  return recoveryKeyFile ? readKeyText(recoveryKeyFile) : process.env.OBMEN_RECOVERY_KEY || undefined;
}

/** In as many lines as the paper has. */
async function readTyped(wanted: string): Promise<string> {
  const { isTTY } = process.stdin;
  if (isTTY) process.stderr.write(`Type ${wanted} as it is printed. An empty line ends it.\n`);
  const input = createInterface({ input: process.stdin });
  let typed = '';
  for await (const line of input) {
    typed += `${line}\n`;
    const isOver = (isTTY && !line.trim()) || typed.length > MAX_TYPED_KEY_LENGTH;
    if (isOver || typeof identityIn(typed) === 'string') break;
  }
  input.close();
  return typed;
}

/** The key as given, or from standard input. `id` names the key that is wanted. */
export async function askRecoveryKey(options: Options, id?: string | null): Promise<string> {
  const wanted = id ? `recovery key ${id}` : 'the recovery key';
  // A command that the app runs has nobody at its standard input.
  const typed = givenRecoveryKey(options) ?? (parent ? '' : await readTyped(wanted));
  if (typed.trim()) return typed;
  throw conflict('no_recovery_key', {
    ru: `Нужен ключ восстановления${id ? ` ${id}` : ''}.`,
    en: `This needs ${wanted}.${parent ? '' : ` ${WAYS}`}`,
  });
}
