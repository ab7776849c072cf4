export const languages = ['ru', 'en'] as const;
export type Language = (typeof languages)[number];

/** One message in every language of the product. */
export type Localized = Record<Language, string>;
