import { readFileSync, statSync } from 'node:fs';

const MAX_BYTES = 4000;

function bytesOf(file: string): Buffer | undefined {
  try {
    return statSync(file).size > MAX_BYTES ? undefined : readFileSync(file);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(`The key file ${file} cannot be read (${code}).`, { cause });
  }
}

/** The text of a file into which a person has saved an office key or a recovery key. */
export function readKeyText(file: string): string {
  const bytes = bytesOf(file);
  if (!bytes) throw new Error(`${file} is too long for a file with a key.`);
  // PowerShell's `>` writes UTF-16.
  return bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8');
}
