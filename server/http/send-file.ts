import { createHash } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { FileReply } from '#shared/api/file';

export function sendFile(
  request: FastifyRequest,
  reply: FastifyReply,
  { name, type, bytes }: FileReply,
): FastifyReply {
  const etag = `"${createHash('sha256').update(bytes).digest('base64url')}"`;
  // RFC 8187 allows fewer characters unescaped than encodeURIComponent leaves.
  const filename = encodeURIComponent(name).replace(
    /['()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );
  reply.headers({ etag, 'cache-control': 'private, no-cache', 'x-content-type-options': 'nosniff' });
  if (request.headers['if-none-match']?.includes(etag)) return reply.code(304).send();
  return reply
    .type(type)
    .header('content-disposition', `attachment; filename*=UTF-8''${filename}`)
    .send(Buffer.from(bytes));
}
