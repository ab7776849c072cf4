import { createRequire } from 'node:module';
import { defineConfig } from 'electron-vite';
import { pagesConfig } from './scripts/vite/pages';

const devServer = { host: '127.0.0.1', port: 5173 };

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
    ...pagesConfig(),
    // The page's own address is app://obmen, so hot reload has to be told where its server is.
    server: {
      ...devServer,
      strictPort: true,
      hmr: { protocol: 'ws', host: devServer.host, clientPort: devServer.port },
    },
  },
});
