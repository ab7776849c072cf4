import type { Reading } from '../canonical';

/** One thing that a file names, whether or not it could be read. */
export interface Found {
  row: number;
  text: string;
  reading: Reading;
  /** Empty if the file gives none. */
  reason: string;
}

export const UNKNOWN: Reading = {
  why: {
    ru: 'Не похоже на адрес почты, карту, телефон, счёт или кошелёк',
    en: 'This looks like no e-mail address, card, phone, account or wallet',
  },
};
