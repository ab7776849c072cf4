import { API_BASE } from '#shared/api/call';
import { calls } from '#shared/api/table';
import { NONCE_PLACEHOLDER } from '#shared/site/content-policy';
import { escaped } from '../markup';
import type { Bundle } from './bundle';

const ICON = API_BASE + calls['look.icon'].path;
const NO_SCRIPT = '<noscript>Включите JavaScript. Turn JavaScript on.</noscript>';

export interface Filling {
  nonce: string;
  office: string;
  title?: string;
  /** For a public page. Any other is closed to search engines. */
  listing?: { description: string; origin: string; path: string };
}

export function pageHtml({ html, build }: Bundle, { nonce, office, title, listing }: Filling): string {
  const meta = (key: string, content: string): string => `<meta ${key} content="${escaped(content)}" />`;
  const fullTitle = title ? `${title} · ${office}` : office;
  const head = [
    `<title>${escaped(fullTitle)}</title>`,
    ...(listing
      ? [
          meta('name="description"', listing.description),
          meta('property="og:title"', fullTitle),
          meta('property="og:description"', listing.description),
          meta('property="og:image"', listing.origin + ICON),
          `<link rel="canonical" href="${escaped(listing.origin + listing.path)}" />`,
        ]
      : [meta('name="robots"', 'noindex')]),
    `<link rel="icon" href="${ICON}" />`,
    `<link rel="apple-touch-icon" href="${ICON}" />`,
    // Fetched beside the script, which saves the calculator a round trip.
    '<link rel="preload" as="fetch" crossorigin href="/front-api/calculator/init" />',
  ];
  return html
    .replaceAll(NONCE_PLACEHOLDER, nonce)
    .replace('<html', `<html data-id="${build.id}" data-version="${build.version}"`)
    .replace('<body>', `<body>${NO_SCRIPT}`)
    .replace(/<title>.*<\/title>/, () => head.join('\n'));
}
