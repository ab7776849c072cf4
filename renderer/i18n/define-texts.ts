import type { Localized } from '#shared/i18n/language';
import { localize } from './language';

type Template = (...values: never[]) => Localized;

interface Entries {
  [key: string]: Localized | Template | Entries;
}

export type Texts<T> = {
  readonly [K in keyof T]: T[K] extends Localized
    ? string
    : T[K] extends (...values: infer A) => Localized
      ? (...values: A) => string
      : Texts<T[K]>;
};

function isLocalized(entry: Localized | Entries): entry is Localized {
  return typeof entry.ru === 'string';
}

/**
 * Turns `{ru, en}` pairs, functions that return one, and groups of these into strings of the current
 * language. Each is looked up when it is read, so read them while rendering, not at the top of a module.
 */
export function defineTexts<T extends Entries>(entries: T): Texts<T> {
  const describe = (entry: Entries[string]): PropertyDescriptor => {
    if (typeof entry === 'function') return { value: (...values: never[]) => localize(entry(...values)) };
    return isLocalized(entry) ? { get: () => localize(entry) } : { value: defineTexts(entry) };
  };
  const texts = {};
  for (const [key, entry] of Object.entries(entries)) Object.defineProperty(texts, key, describe(entry));
  return texts as Texts<T>;
}
