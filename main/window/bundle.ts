import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { contentPolicy, NONCE_PLACEHOLDER } from '#shared/site/content-policy';
import { contentTypes } from '#shared/site/content-types';

export const APP_SCHEME = 'app';
export const APP_ORIGIN = `${APP_SCHEME}://obmen`;

export type BundleHandler = (request: Request) => Promise<Response>;

/** Vite's flat output. A name that matches has no way to leave the folder. */
const ASSET_PATH = /^\/assets\/[\w-][\w.-]*$/;

export function isAppUrl(url: string): boolean {
  return url.startsWith(`${APP_ORIGIN}/`);
}

function page(html: string, devServer?: string): Response {
  const nonce = randomBytes(16).toString('base64');
  // The page opens no connection of its own, except to the development server for hot reload.
  const connect = devServer?.replace(/^http/, 'ws') ?? "'none'";
  return new Response(html.replaceAll(NONCE_PLACEHOLDER, nonce), {
    headers: {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': contentPolicy(nonce, { connect, devServer: Boolean(devServer) }),
    },
  });
}

export function notFound(): Response {
  return new Response(null, { status: 404 });
}

/** Serves the built renderer. Any path but an asset's is a route, and gets the one page. */
export function serveBundle(folder: string): BundleHandler {
  return async ({ url }) => {
    if (!isAppUrl(url)) return notFound();
    const { pathname } = new URL(url);
    if (!pathname.startsWith('/assets/'))
      return page(await readFile(path.join(folder, 'index.html'), 'utf8'));
    if (!ASSET_PATH.test(pathname)) return notFound();
    return new Response(await readFile(path.join(folder, pathname)), {
      headers: {
        'content-type': contentTypes[path.extname(pathname)] ?? 'application/octet-stream',
        'x-content-type-options': 'nosniff',
      },
    });
  };
}

/** Serves the renderer from Vite, under the same origin and nearly the same policy as the built one. */
export function serveDevServer(devServer: string): BundleHandler {
  return async ({ url, headers }) => {
    if (!isAppUrl(url)) return notFound();
    const response = await fetch(devServer + url.slice(APP_ORIGIN.length), {
      headers: { accept: headers.get('accept') ?? '*/*' },
    });
    const type = response.headers.get('content-type') ?? '';
    if (type.startsWith('text/html')) return page(await response.text(), devServer);
    return new Response(response.body, { status: response.status, headers: { 'content-type': type } });
  };
}
