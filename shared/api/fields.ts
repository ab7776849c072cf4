import { z } from 'zod';
import type { Localized } from '../i18n/language';

/** Gives a `refine` its message in both languages. */
export function saying(ru: string, en: string): { params: Localized; abort: true } {
  return { params: { ru, en }, abort: true };
}

const DECIMAL = /^\d{1,18}(\.\d{1,18})?$/;
const notDecimal = saying(
  'Нужно число с точкой, например 1000.50',
  'Use a number with a dot, such as 1000.50',
);

/** A decimal string in a reply. */
export const decimal = z.string().meta({ format: 'decimal' });
export const unsignedDecimal = decimal.refine((value) => DECIMAL.test(value), notDecimal);
export const signedDecimal = decimal.refine((value) => DECIMAL.test(value.replace(/^-/, '')), notDecimal);
export const positiveDecimal = unsignedDecimal.refine(
  (value) => /[1-9]/.test(value),
  saying('Нужно число больше нуля', 'Must be more than zero'),
);
export const percent = unsignedDecimal.refine(
  (value) => /^0*(\d{1,2}(\.\d+)?|100(\.0+)?)$/.test(value),
  saying('Нужно число от 0 до 100', 'Must be from 0 to 100'),
);

const hasControl = saying('Уберите управляющие символы', 'Remove the control characters');

const isOneLine = (value: string): boolean => !/[\p{Cc}\p{Cs}]/u.test(value);

/** One line of a person's text, which may be empty. */
export function line(max: number): z.ZodString {
  return z.string().trim().max(max).refine(isOneLine, hasControl);
}

/** The same with the spaces around it kept, as in a password for another system. */
export function exactLine(max: number): z.ZodString {
  return z.string().max(max).refine(isOneLine, hasControl);
}

/** Several lines of a person's text, which may be empty. */
export function paragraphs(max: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(max)
    .refine((value) => !/(?![\t\r\n])[\p{Cc}\p{Cs}]/u.test(value), hasControl);
}

export const reason = line(500).min(1);
/** A part of a domain is Latin or Cyrillic. One that mixes them was typed in the wrong keyboard layout. */
const EMAIL =
  /^[\w'+-]+(\.[\w'+-]+)*@(([a-z\d][a-z\d-]*|[\d-]*[а-яё][а-яё\d-]*)\.)+([a-z]{2,}|xn--[a-z\d-]+|[а-яё]{2,})$/;

export const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email({ pattern: EMAIL }));

function isTimeZone(name: string): boolean {
  try {
    // Newer engines also take an offset, which knows nothing of summer time.
    return /^[A-Z]/i.test(new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}

export const timeZone = line(64).refine(
  isTimeZone,
  saying('Нужен часовой пояс, например Europe/Moscow', 'Name a time zone, such as Europe/Moscow'),
);
/** Times are kept in UTC and compared as text, and an offset can push a year out of its four digits. */
export const time = z.iso
  .datetime({ offset: true })
  .refine(
    (value) => !/^[+-]/.test(new Date(value).toJSON() ?? ''),
    saying('Это время слишком далеко', 'This time is too far away'),
  );
export const id = z.int().min(1).max(2_147_483_647);
/** An id in a path or a query, where it arrives as text. */
export const idParam = z.coerce.number<number>().pipe(id);
export const currencyCode = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z0-9]{2,20}$/);
export const empty = z.object({});

export const pageQuery = z.object({
  page: z.coerce.number<number>().int().min(1).max(1_000_000).default(1),
  size: z.coerce.number<number>().int().min(1).max(100).default(20),
});
export type PageQuery = z.output<typeof pageQuery>;

export function pageOf<T extends z.ZodType>(
  item: T,
): z.ZodObject<{ count: z.ZodInt; results: z.ZodArray<T> }> {
  return z.object({ count: z.int(), results: z.array(item) });
}

export interface Page<T> {
  count: number;
  results: T[];
}

export const apiError = z.looseObject({
  code: z.string(),
  /** In the language of `Accept-Language`, like the messages in `fields`. */
  detail: z.string(),
  fields: z.record(z.string(), z.array(z.string())).optional(),
});
export type ApiError = z.infer<typeof apiError>;

/**
 * The `warned` of the last `confirm_required`, or `NOT_WARNED`. With it, `confirm` covers only the warnings of that
 * answer, and an odd margin or fee is asked about as well.
 */
export const warned = line(100).optional();
export const NOT_WARNED = 'none';

/** `?confirm=true` overrules a guard that has answered 409 `confirm_required`. */
export const confirmQuery = z.object({ confirm: z.enum(['true', 'false']).optional(), warned });

/**
 * The record as it was read when its form was filled in. If a value that the request would overwrite is no longer
 * the one here, the answer is 409 `changed_meanwhile`, with the record as it stands in `current`.
 */
export const shown = z.record(z.string(), z.unknown()).optional();
export type Shown = z.infer<typeof shown>;
