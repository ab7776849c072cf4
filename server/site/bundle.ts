import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { type Build, LATEST_BUILD_PATH } from '#shared/site/build';
import { contentTypes } from '#shared/site/content-types';
import { version } from '../../package.json';
import { notFound } from '../refusal';
import { type Compressed, compressedAhead, sendCompressed } from './compress';

const COMPRESSIBLE = /\.(css|m?js|svg|wasm)$/;

/** The built pages. They are read whole at the start, so an upgrade's new files never mix with a running service. */
export interface Bundle {
  build: Build;
  html: string;
  assets: Map<string, { bytes: Buffer; compressed: Compressed }>;
}

export function readBundle(folder: string): Bundle {
  const [page, assets] = [join(folder, 'index.html'), join(folder, 'assets')];
  if (!existsSync(page)) throw new Error(`The site's files are not in ${folder}. Run \`npm run build\`.`);
  const html = readFileSync(page, 'utf8');
  return {
    // The page names its script by a hash that covers every other file.
    build: { id: createHash('sha256').update(html).digest('hex').slice(0, 16), version },
    html,
    assets: new Map(
      readdirSync(assets).map((name) => {
        const bytes = readFileSync(join(assets, name));
        const onFirstScreen = COMPRESSIBLE.test(name) && html.includes(name);
        return [name, { bytes, compressed: onFirstScreen ? compressedAhead(bytes) : {} }];
      }),
    ),
  };
}

export function serveBundle(app: FastifyInstance, { build, assets }: Bundle): void {
  app.get(LATEST_BUILD_PATH, async () => build);

  app.get<{ Params: { name: string } }>('/assets/:name', async ({ params: { name } }, reply) => {
    const asset = assets.get(name);
    if (!asset) throw notFound({ ru: 'Такого файла нет', en: 'There is no such file' });
    reply
      .type(contentTypes[extname(name)] ?? 'application/octet-stream')
      .header('cache-control', 'public, max-age=31536000, immutable');
    return COMPRESSIBLE.test(name)
      ? sendCompressed(reply, asset.bytes, asset.compressed)
      : reply.send(asset.bytes);
  });
}
