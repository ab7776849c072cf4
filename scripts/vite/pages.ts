import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import type { UserConfig } from 'vite';
import { NONCE_PLACEHOLDER } from '../../shared/site/content-policy';

/**
 * These and all that they import make one file, since each file is a round trip. The entry stays
 * out: it awaits the kiosk's script, which would in turn wait for this file.
 */
const firstScreen = {
  name: 'first-screen',
  test: /renderer[\\/].*[\\/](base\.css|router\.tsx|home-page\.tsx)$/,
};

/** How the renderer is built, for the app and for the site alike. */
export function pagesConfig(): UserConfig {
  return {
    root: 'renderer',
    html: { cspNonce: NONCE_PLACEHOLDER },
    plugins: [
      react(),
      // electron-vite makes asset paths relative, which would break a direct load of /claim/{uuid}.
      { name: 'absolute-base', config: () => ({ base: '/' }) },
    ],
    build: {
      minify: true,
      // The first screen's script has a budget of its own, in the benchmarks.
      chunkSizeWarningLimit: 700,
      modulePreload: { polyfill: false },
      // The content policy allows fonts from the bundle only, not from data: addresses.
      assetsInlineLimit: (file) => (/\.woff2?$/.test(file) ? false : undefined),
      rolldownOptions: {
        input: resolve('renderer/index.html'),
        output: { minify: { codegen: { asciiOnly: true } }, codeSplitting: { groups: [firstScreen] } },
      },
    },
  };
}
