import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { ProtocolRequest, ProtocolResponse } from 'electron';
import { contentPolicy, NONCE_PLACEHOLDER } from './content-policy';

export const APP_SCHEME = 'app';
export const APP_ORIGIN = `${APP_SCHEME}://obmen`;

export type BundleHandler = (request: ProtocolRequest) => Promise<ProtocolResponse>;

/** Vite's flat output. A name that matches has no way to leave the folder. */
const ASSET_PATH = /^\/assets\/[\w-][\w.-]*$/;

const contentTypes: Record<string, string> = {
  '.css': 'text/css',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

export function isAppUrl(url: string): boolean {
  return url.startsWith(`${APP_ORIGIN}/`);
}

function page(html: string, devServer?: string): ProtocolResponse {
  const nonce = randomBytes(16).toString('base64');
  return {
    mimeType: 'text/html',
    charset: 'utf-8',
    headers: { 'content-security-policy': contentPolicy(nonce, devServer) },
    data: Buffer.from(html.replaceAll(NONCE_PLACEHOLDER, nonce)),
  };
}

export function notFound(): ProtocolResponse {
  return { statusCode: 404, data: Buffer.alloc(0) };
}

/** Serves the built renderer. Any path but an asset's is a route, and gets the one page. */
export function serveBundle(folder: string): BundleHandler {
  return async ({ url }) => {
    if (!isAppUrl(url)) return notFound();
    const { pathname } = new URL(url);
    if (!pathname.startsWith('/assets/')) return page(readFileSync(path.join(folder, 'index.html'), 'utf8'));
    if (!ASSET_PATH.test(pathname)) return notFound();
    return {
      mimeType: contentTypes[path.extname(pathname)] ?? 'application/octet-stream',
      headers: { 'x-content-type-options': 'nosniff' },
      data: readFileSync(path.join(folder, pathname)),
    };
  };
}

/** Serves the renderer from Vite, under the same origin and nearly the same policy as the built one. */
export function serveDevServer(devServer: string): BundleHandler {
  return async ({ url, headers }) => {
    if (!isAppUrl(url)) return notFound();
    const response = await fetch(devServer + url.slice(APP_ORIGIN.length), {
      headers: { accept: headers.Accept ?? '*/*' },
    });
    const [mimeType] = (response.headers.get('content-type') ?? '').split(';');
    if (mimeType === 'text/html') return page(await response.text(), devServer);
    return { statusCode: response.status, mimeType, data: Buffer.from(await response.arrayBuffer()) };
  };
}
