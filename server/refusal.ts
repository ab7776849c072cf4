import type { ApiError } from '#shared/api/fields';
import type { Language, Localized } from '#shared/i18n/language';

interface Particulars {
  fields?: Record<string, Localized[]>;
  /** More properties for the error's body, such as a fresh `quote`. */
  extra?: Record<string, unknown>;
  retryAfterSeconds?: number;
}

/** A "no" that the caller can understand. Thrown inside a transaction, it undoes that transaction. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly detail: Localized,
    readonly particulars: Particulars = {},
  ) {
    super(detail.en);
  }

  /** One line for someone who sees no form: the first field's message, or else the detail. */
  get summary(): Localized {
    const [name, [message] = []] = Object.entries(this.particulars.fields ?? {})[0] ?? [];
    return message ? { ru: `${name}: ${message.ru}`, en: `${name}: ${message.en}` } : this.detail;
  }

  toBody(language: Language): ApiError {
    const { fields, extra } = this.particulars;
    const translated = Object.entries(fields ?? {}).map(([name, messages]): [string, string[]] => [
      name,
      messages.map((message) => message[language]),
    ]);
    return {
      code: this.code,
      detail: this.detail[language],
      ...(fields && { fields: Object.fromEntries(translated) }),
      ...extra,
    };
  }
}

export const REQUIRED: Localized = { ru: 'Заполните это поле', en: 'This field is required' };

export function invalid(field: string, message: Localized, extra?: Record<string, unknown>): Refusal {
  return new Refusal(400, 'invalid', message, { fields: { [field]: [message] }, extra });
}

export function notAuthenticated(): Refusal {
  return new Refusal(401, 'not_authenticated', { ru: 'Войдите в аккаунт', en: 'Sign in to do this' });
}

export function forbidden(
  detail: Localized = { ru: 'Недостаточно прав', en: 'You do not have the right to do this' },
): Refusal {
  return new Refusal(403, 'forbidden', detail);
}

export function notFound(detail: Localized): Refusal {
  return new Refusal(404, 'not_found', detail);
}

export function conflict(code: string, detail: Localized, extra?: Record<string, unknown>): Refusal {
  return new Refusal(409, code, detail, { extra });
}
