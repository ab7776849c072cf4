import { chownSync, existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OfficeKey } from './office-key';

/** Named by the key's id, so that restoring another office over this one writes over no key. */
export function keyFileOf(folder: string, id: string): string {
  return join(folder, `office-${id}.key`);
}

export function readKeyFile(folder: string, id: string): OfficeKey | undefined {
  const file = keyFileOf(folder, id);
  return existsSync(file) ? OfficeKey.withId(readFileSync(file, 'utf8'), id) : undefined;
}

export function writeKeyFile(folder: string, key: OfficeKey): void {
  const file = keyFileOf(folder, key.id);
  writeFileSync(`${file}.tmp`, `${key.toText()}\n`, { mode: 0o600, flush: true });
  // After a command run by root, the service's own user must still be able to read it.
  const { uid, gid } = statSync(folder);
  if (process.getuid?.() === 0 && uid !== 0) chownSync(`${file}.tmp`, uid, gid);
  renameSync(`${file}.tmp`, file);
}

export function removeKeyFile(folder: string, id: string): void {
  rmSync(keyFileOf(folder, id), { force: true });
}
