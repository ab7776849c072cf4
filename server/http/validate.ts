import type { z } from 'zod';
import type { Localized } from '#shared/i18n/language';
import { Refusal, REQUIRED } from '../refusal';

const MAX_FIELDS_NAMED = 20;

function boundOf(origin: string, bound: number | bigint): Localized {
  if (origin === 'string') return { ru: `${bound} симв.`, en: `${bound} characters` };
  if (origin === 'array') return { ru: `${bound} шт.`, en: `${bound} items` };
  return { ru: String(bound), en: String(bound) };
}

function explain(issue: z.core.$ZodIssue): Localized {
  switch (issue.code) {
    case 'custom':
      return (issue.params as Localized | undefined) ?? { ru: issue.message, en: issue.message };
    case 'invalid_type':
      if (issue.message.endsWith('received undefined')) return REQUIRED;
      return {
        ru: `Здесь нужен тип ${issue.expected}`,
        en: `Expected a value of the type ${issue.expected}`,
      };
    case 'too_small': {
      if (issue.origin === 'string' && issue.minimum === 1) return REQUIRED;
      const { ru, en } = boundOf(issue.origin, issue.minimum);
      return { ru: `Не меньше ${ru}`, en: `At least ${en}` };
    }
    case 'too_big': {
      const { ru, en } = boundOf(issue.origin, issue.maximum);
      return { ru: `Не больше ${ru}`, en: `At most ${en}` };
    }
    case 'invalid_value': {
      const values = issue.values.map(String).join(', ');
      return { ru: `Допустимые значения: ${values}`, en: `Must be one of: ${values}` };
    }
    case 'unrecognized_keys':
      return { ru: 'Неизвестное поле', en: 'Unknown field' };
    case 'invalid_format':
      if (issue.format === 'email')
        return { ru: 'Введите адрес вида name@example.com', en: 'Enter an address like name@example.com' };
      if (issue.format === 'datetime')
        return { ru: 'Нужно время вида 2030-01-31T09:00:00Z', en: 'Use a time like 2030-01-31T09:00:00Z' };
      if (issue.format === 'url')
        return {
          ru: 'Введите адрес вида https://example.com',
          en: 'Enter an address like https://example.com',
        };
      return { ru: 'Неверный формат', en: 'Wrong format' };
    default:
      return { ru: 'Недопустимое значение', en: 'This value is not allowed' };
  }
}

function fieldOf(issue: z.core.$ZodIssue): string {
  const path =
    issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]?.slice(0, 100)] : issue.path;
  return path.join('.') || 'body';
}

/** The parsed value, or a 400 that names each wrong field. */
export function validate<S extends z.ZodType>(schema: S, value: unknown): z.output<S> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;

  const fields = new Map<string, Localized[]>();
  for (const issue of result.error.issues.slice(0, MAX_FIELDS_NAMED)) {
    fields.set(fieldOf(issue), [...(fields.get(fieldOf(issue)) ?? []), explain(issue)]);
  }
  const names = [...fields.keys()].join(', ');
  const detail = { ru: `Проверьте поля: ${names}`, en: `Check these fields: ${names}` };
  throw new Refusal(400, 'invalid', detail, { fields: Object.fromEntries(fields) });
}
