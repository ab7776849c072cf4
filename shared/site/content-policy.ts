/** Vite writes this into index.html, and each load replaces it with a fresh nonce. */
export const NONCE_PLACEHOLDER = '__CSP_NONCE__';

/** `connect` is where the page may open connections. `devServer` lets hot reload's inline script run. */
export function contentPolicy(
  nonce: string,
  { connect, devServer }: { connect: string; devServer?: boolean },
): string {
  return [
    "default-src 'none'",
    devServer ? `script-src 'self' 'nonce-${nonce}'` : "script-src 'self'",
    // React Aria adds a few style elements, and finds the nonce in the page's meta tag.
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data: blob:",
    "font-src 'self'",
    "media-src 'self'",
    `connect-src ${connect}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}
