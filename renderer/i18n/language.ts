import { observable, runInAction } from 'mobx';
import type { Language, Localized } from '#shared/i18n/language';

const current = observable.box<Language>('ru');

const locales: Record<Language, string> = { ru: 'ru-RU', en: 'en-GB' };

/** Observable, so an `observer` that shows any text or figure follows the switch. */
export function language(): Language {
  return current.get();
}

export function setLanguage(next: Language): void {
  runInAction(() => current.set(next));
}

export function locale(): string {
  return locales[language()];
}

export function localize(text: Localized): string {
  return text[language()];
}

/** The name of something that the service names in both languages, such as a currency. */
export function nameOf(thing: { name: string; nameEn: string }): string {
  return language() === 'en' ? thing.nameEn || thing.name : thing.name;
}

/** Each is named in itself, for someone who cannot read the other. */
export const languageOptions = [
  { value: 'ru', label: 'Русский' },
  { value: 'en', label: 'English' },
] as const;
