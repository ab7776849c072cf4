import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { FileReply } from '#shared/api/file';
import type { WrittenFile } from '../tasks/tasks';

function written({ bytes, ...label }: FileReply): WrittenFile {
  const digest = createHash('sha256').update(bytes).digest('base64url');
  return { ...label, digest, size: bytes.length, stream: Readable.from([bytes], { objectMode: false }) };
}

export function sendFile(
  request: FastifyRequest,
  reply: FastifyReply,
  file: FileReply | WrittenFile,
): FastifyReply {
  const { name, type, size, digest, stream } = 'bytes' in file ? written(file) : file;
  const etag = `"${digest}"`;
  // RFC 8187 allows fewer characters unescaped than encodeURIComponent leaves.
  const filename = encodeURIComponent(name).replace(
    /['()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );
  reply.headers({ etag, 'cache-control': 'private, no-cache', 'x-content-type-options': 'nosniff' });
  if (request.headers['if-none-match']?.includes(etag)) {
    stream.destroy();
    return reply.code(304).send();
  }
  return reply
    .type(type)
    .header('content-disposition', `attachment; filename*=UTF-8''${filename}`)
    .header('content-length', size)
    .send(stream);
}
