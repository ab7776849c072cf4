import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { headerOf } from '../http/caller';

/** Brotli's quality, of 11, for what is compressed on every request. */
const QUICK = 4;
/** For what is compressed once. The highest would keep the first visitor waiting for seconds. */
const THOROUGH = 10;

const encodings = ['br', 'gzip'] as const;
type Encoding = (typeof encodings)[number];

/** A body's compressed forms, as far as they have been asked for. */
export type Compressed = Partial<Record<Encoding, Promise<Buffer>>>;

function compress(body: string | Buffer, encoding: Encoding, quality: number): Promise<Buffer> {
  if (encoding === 'gzip') return promisify(gzip)(body);
  return promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } });
}

/** Starts on a body that nearly every visitor needs, so that the first of them does not wait for it. */
export function compressedAhead(body: Buffer): Compressed {
  return { br: compress(body, 'br', THOROUGH) };
}

export async function sendCompressed(
  reply: FastifyReply,
  body: string | Buffer,
  kept?: Compressed,
): Promise<FastifyReply> {
  const accepted = headerOf(reply.request, 'accept-encoding')?.split(/\s*,\s*/);
  const encoding = encodings.find((one) => accepted?.includes(one));
  reply.header('vary', 'accept-encoding');
  if (!encoding) return reply.send(body);
  const bytes = await (kept
    ? (kept[encoding] ??= compress(body, encoding, THOROUGH))
    : compress(body, encoding, QUICK));
  return reply.header('content-encoding', encoding).send(bytes);
}
