import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { mergeConfig, normalizePath, type Plugin } from 'vite';
import type { Call } from '../../shared/api/call';
import { calls } from '../../shared/api/table';
import { isForCustomers } from '../../shared/site/calls';
import { pagesConfig } from './pages';

const APP_PARTS = resolve('renderer/app/app-parts.ts');

/** The same names as a module exports, each drawing nothing. */
function emptied(file: string): string {
  const exported = readFileSync(file, 'utf8').match(/^export const \w+/gm) ?? [];
  return exported.map((start) => `${start} = () => null;`).join('\n');
}

/** What the site has in place of the app's own modules. */
const standIns = new Map([
  [normalizePath(resolve('renderer/app/app-routes.ts')), 'export const appRoutes = [];'],
  [
    normalizePath(resolve('renderer/app/staff-sections.ts')),
    'export const staffSections = [], stricterPages = [];',
  ],
  [normalizePath(resolve('renderer/features/desk/booked-cash.ts')), 'export const bookedCash = () => [];'],
  [normalizePath(resolve('renderer/stores/features-store.ts')), 'export class FeaturesStore {}'],
  [normalizePath(APP_PARTS), emptied(APP_PARTS)],
]);

/** Leaves out the app's own pages and menus, and the parts that the layout loads later for staff or a kiosk. */
const customersOnly: Plugin = {
  name: 'customers-only',
  enforce: 'pre',
  load: (id) => standIns.get(id),
};

/** The table's schemas would double the first screen's script, and a browser needs none of them. */
const endpoints: Plugin = {
  name: 'endpoints',
  resolveId: { filter: { id: /^virtual:endpoints$/ }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: /virtual:endpoints$/ },
    handler() {
      const entries = Object.entries<Call>(calls)
        .filter(([, { access }]) => isForCustomers(access))
        .map(([name, { method, path, access, kind, maxBytes, heavy, idempotency, mainOnly }]) => [
          name,
          { method, path, access, kind, maxBytes, heavy, idempotency, mainOnly },
        ]);
      return `export default ${JSON.stringify(Object.fromEntries(entries))};`;
    },
  },
};

const siteEntry: Plugin = {
  name: 'site-entry',
  transformIndexHtml: { order: 'pre', handler: (html) => html.replace('./main.tsx', './site.ts') },
};

const forSlowLinks: Plugin = {
  name: 'for-slow-links',
  transformIndexHtml(html, { bundle = {} }) {
    const home = Object.keys(bundle).filter((name) => /home-page-.*\.js$/.test(name));
    return {
      // A phone does without it: see renderer/browser/typeface.css.
      html: html.replaceAll('as="font"', 'as="font" media="(pointer: fine)"'),
      // Or the router would spend a round trip on this one line of script.
      tags: home.map((name) => ({
        tag: 'link',
        injectTo: 'head',
        attrs: { rel: 'modulepreload', href: `/${name}` },
      })),
    };
  },
  // A typeface that comes late is kept for the next visit, since swapping it in would move the page.
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'asset' && file.fileName.endsWith('.css'))
          file.source = String(file.source).replaceAll('font-display:swap', 'font-display:optional');
    },
  },
};

export default mergeConfig(pagesConfig(), {
  plugins: [customersOnly, endpoints, siteEntry, forSlowLinks],
  build: { outDir: resolve('out/site'), emptyOutDir: true, reportCompressedSize: false },
});
