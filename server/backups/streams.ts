import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { conflict, type Refusal } from '../refusal';

export type Chunks = AsyncIterable<Uint8Array>;

export async function* chunksOf(file: string): Chunks {
  yield* createReadStream(file);
}

/** Resolves once the file, which only this user may read, is on the disk. */
export function save(chunks: Chunks, file: string): Promise<void> {
  return pipeline(chunks, createWriteStream(file, { mode: 0o600, flush: true }));
}

export async function* watching(chunks: Chunks, see: (chunk: Uint8Array) => unknown): Chunks {
  for await (const chunk of chunks) {
    see(chunk);
    yield chunk;
  }
}

export async function digestOf(chunks: Chunks): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest('hex');
}

export function copyDiffers(): Refusal {
  return conflict('copy_differs', {
    ru: 'Диск записал копию с ошибками.',
    en: 'The disk wrote the copy with errors.',
  });
}
