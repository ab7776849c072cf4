import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { NONCE_PLACEHOLDER } from './main/window/content-policy';

const devServer = { host: '127.0.0.1', port: 5173 };

/**
 * These and all that they import make one file, since each file is a round trip to main. The entry stays
 * out: it awaits the kiosk's script, which would in turn wait for this file.
 */
const firstScreen = {
  name: 'first-screen',
  test: /renderer[\\/].*[\\/](base\.css|router\.tsx|home-page\.tsx)$/,
};

export default defineConfig({
  main: {
    // fflate's ES module declares a `require` of its own, which clashes with the one that electron-vite adds.
    resolve: { alias: { fflate: createRequire(import.meta.url).resolve('fflate') } },
    build: {
      // The service also runs outside Electron, on the oldest Node that the project supports.
      target: 'node20.19',
      rolldownOptions: {
        input: { index: 'main/index.ts', service: 'server/main.ts', worker: 'server/wiring/worker.ts' },
        // V8 keeps a script's text in memory, at a byte a character if all are ASCII. Names stay, for the stack traces in the logs.
        output: { minify: { mangle: { keepNames: true }, codegen: { asciiOnly: true } }, comments: false },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload script must be CommonJS.
      rolldownOptions: { input: 'preload/index.ts', output: { format: 'cjs', entryFileNames: 'index.cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    html: { cspNonce: NONCE_PLACEHOLDER },
    plugins: [
      react(),
      // electron-vite makes asset paths relative, which would break a direct load of /claim/{uuid}.
      { name: 'absolute-base', config: () => ({ base: '/' }) },
    ],
    // The page's own address is app://obmen, so hot reload has to be told where its server is.
    server: {
      ...devServer,
      strictPort: true,
      hmr: { protocol: 'ws', host: devServer.host, clientPort: devServer.port },
    },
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
  },
});
