import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { z } from 'zod';
import type { Store } from '#shared/visit/store';
import type { Log } from '../log';

export function memoryStore<T>(value: T): Store<T> {
  return { get: () => value, set: (next) => void (value = next) };
}

/** Replaces the file whole, so that a power cut leaves either the old contents or the new. */
export function writeJson(file: string, value: unknown): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}

/** A JSON file. One that cannot be read is set aside, not overwritten. */
export function fileStore<T>(file: string, schema: z.ZodType<T>, initial: T, log: Log): Store<T> {
  let value = initial;
  if (existsSync(file)) {
    try {
      value = schema.parse(JSON.parse(readFileSync(file, 'utf8')));
    } catch {
      renameSync(file, `${file}.damaged`);
      log.error(`${file} is damaged, and was set aside as ${path.basename(file)}.damaged`);
    }
  }
  return {
    get: () => value,
    set(next) {
      writeJson(file, next);
      value = next;
    },
  };
}
