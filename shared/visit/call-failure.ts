import type { ApiError } from '../api/fields';
import type { CallError } from '../bridge/bridge';
import { isRefusal } from '../bridge/refusal';
import type { Language, Localized } from '../i18n/language';

/** The failures that the bridge reports itself: the status, then the message. */
const own = {
  offline: [0, { ru: 'Нет связи с обменным пунктом', en: 'The exchange office cannot be reached' }],
  invalid: [400, { ru: 'Проверьте введённые данные', en: 'Check what you have entered' }],
  invalid_credentials: [401, { ru: 'Неверная почта или пароль', en: 'Wrong e-mail or password' }],
  not_authenticated: [401, { ru: 'Войдите, чтобы продолжить', en: 'Sign in to continue' }],
  token_not_valid: [401, { ru: 'Сеанс истёк. Войдите снова', en: 'Your session has expired. Sign in again' }],
  signed_out: [401, { ru: 'Вы вышли из аккаунта', en: 'You have signed out' }],
  forbidden: [403, { ru: 'Это действие недоступно', en: 'This action is not available' }],
  too_large: [413, { ru: 'Слишком много данных для одного запроса', en: 'Too much data for one request' }],
  app_error: [500, { ru: 'Сбой в приложении', en: 'The app has hit a fault' }],
  bad_reply: [502, { ru: 'Сервер прислал непонятный ответ', en: "The server's answer cannot be understood" }],
} satisfies Record<string, [number, Localized]>;

/** A call that did not succeed: the service or the bridge refused it, or no answer came. It crosses the bridge as a `CallError`. */
export class CallFailure extends Error {
  readonly status: number;
  readonly code: string;
  readonly #detail: string | Localized;
  readonly #extra: object;

  /** `extra` holds `url`, `fields` and whatever else the service's error had. */
  constructor(status: number, code: string, detail: string | Localized, extra: object = {}) {
    super(`${status} ${code}`);
    this.status = status;
    this.code = code;
    this.#detail = detail;
    this.#extra = extra;
  }

  static of(code: keyof typeof own, { reason, url }: { reason?: string; url?: string } = {}): CallFailure {
    const [status, words] = own[code];
    return new CallFailure(status, code, words, url ? { url } : {}).because(reason);
  }

  /** A refusal over HTTP. Another server or a proxy may send one with no code or words. */
  static answered(status: number, { code, detail, ...extra }: Partial<ApiError>, url: string): CallFailure {
    const words = { ru: `Сервер ответил ошибкой ${status}`, en: `The server answered with error ${status}` };
    return new CallFailure(status, code ?? 'http_error', detail ?? words, { ...extra, url });
  }

  /** Adds a technical note, such as ECONNREFUSED. It goes into `message`, for the log, and never to the window. */
  because(reason: string | undefined): this {
    if (reason) this.message += ` (${reason})`;
    return this;
  }

  toCallError(language: Language): CallError {
    const detail = typeof this.#detail === 'string' ? this.#detail : this.#detail[language];
    return { ...this.#extra, status: this.status, code: this.code, detail };
  }
}

export function failedWith(error: unknown, ...statuses: number[]): error is CallFailure {
  return error instanceof CallFailure && statuses.includes(error.status);
}

/** Whether a refusal calls for a refresh of the tokens. */
export function blamesToken(error: unknown, needsLogin: boolean): boolean {
  return (
    failedWith(error, 401) &&
    (error.code === 'token_not_valid' || (needsLogin && error.code !== 'invalid_credentials'))
  );
}

export function isDefinite(error: unknown): boolean {
  return error instanceof CallFailure && isRefusal(error);
}
