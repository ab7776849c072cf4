import type { Plugin } from 'vite';

/** What a library loads at once, for an option that Obmen never sets. Each would slow the app's start. */
const UNUSED: Record<string, string[]> = {
  // zod checks the calls, no request is faked, and TLS is a reverse proxy's job.
  fastify: [
    '@fastify/ajv-compiler',
    '@fastify/fast-json-stringify-compiler',
    'light-my-request',
    'node:http2',
    'node:https',
  ],
  // Its transport to a log server. HTTPS also starts a thread that reads certificates, and an early exit aborts under it.
  'electron-log': ['http', 'https'],
  got: ['http2-wrapper', 'cacheable-lookup'],
};

const EMPTY = 'quick-start:empty.cjs';
const HTTP = 'quick-start:http.cjs';

const standIns: Record<string, string> = {
  [EMPTY]: 'module.exports = {};',
  // An `import` of a built-in module reads all its exports, and this one's `WebSocket` loads the whole of `fetch`.
  [HTTP]: "module.exports = process.getBuiltinModule('node:http');",
};

const SPECIFIER = /(?<=require\(['"]|from ['"])[^'"]+/g;

/** Keeps main and the service from loading what they never use. It rewrites the text, as built-in modules never reach a resolver. */
export const quickStart: Plugin = {
  name: 'quick-start',
  enforce: 'pre',
  transform(code, id) {
    const [, library = ''] = /.*node_modules\/([^/]+)/.exec(id) ?? [];
    const rewritten = code.replace(SPECIFIER, (source) => {
      if (UNUSED[library]?.includes(source)) return EMPTY;
      return source === 'node:http' ? HTTP : source;
    });
    return rewritten === code ? undefined : rewritten;
  },
  resolveId: (source) => (source in standIns ? source : undefined),
  load: (id) => standIns[id],
};
