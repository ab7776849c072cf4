import type { Language, Localized } from '../i18n/language';

/** The pages that every office has. Each is at `/{slug}`. */
export const pageSlugs = ['faq', 'rules', 'aml-kyc', 'contacts', 'partners'] as const;
export type PageSlug = (typeof pageSlugs)[number];

export const MAX_TITLE_LENGTH = 200;
export const MAX_SUMMARY_LENGTH = 300;
export const MAX_SLUG_LENGTH = 80;
export const MAX_BODY_LENGTH = 100_000;
export const MAX_NESTING = 20;

const TOO_DEEP = new RegExp(String.raw`^(?:[ \t]*(?:>|[-+*][ \t]|\d+[.)][ \t])){${MAX_NESTING + 1}}`, 'm');

/** Drawing Markdown recurses once for each quote or list inside another. */
export function isNestedTooDeep(markdown: string): boolean {
  return TOO_DEEP.test(markdown);
}

/** The wanted language, unless the text is written only in the other. */
export function writtenIn(text: Localized, wanted: Language): Language {
  const other = wanted === 'ru' ? 'en' : 'ru';
  return text[wanted] || !text[other] ? wanted : other;
}
