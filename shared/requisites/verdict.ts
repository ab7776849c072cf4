import type { Localized } from '../i18n/language';

export interface Invalid {
  ok: false;
  reason: string;
  message: Localized;
}

/** `account` is the one canonical spelling, so equal accounts compare equal. */
export type Verdict = { ok: true; account: string } | Invalid;

export function accept(account: string): Verdict {
  return { ok: true, account };
}

export function refuse(reason: string, ru: string, en: string): Invalid {
  return { ok: false, reason, message: { ru, en } };
}
