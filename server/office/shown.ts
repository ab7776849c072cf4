import { isDeepStrictEqual } from 'node:util';
import type { Shown } from '#shared/api/fields';
import { conflict, type Refusal } from '../refusal';

export function changedMeanwhile(current: object): Refusal {
  const detail = {
    ru: 'Пока вы редактировали, эти данные изменились. Проверьте новые значения и сохраните ещё раз.',
    en: 'This was changed while you were editing it. Check the new values and save again.',
  };
  return conflict('changed_meanwhile', detail, { current });
}

/** Refuses to overwrite a value that the person has not seen. `overwritten` names the values that the request sets. */
export function requireShown(shown: Shown, current: object, overwritten: readonly string[]): void {
  if (!shown) return;
  const differs = ([key, value]: [string, unknown]): boolean =>
    overwritten.includes(key) && key in shown && !isDeepStrictEqual(shown[key], value);
  if (Object.entries(current).some(differs)) throw changedMeanwhile(current);
}
