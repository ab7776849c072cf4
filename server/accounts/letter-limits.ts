import type { Limit } from '../http/limits';

/** Keeps a form from flooding a mailbox. It counts the same whether or not the address has an account. */
export function letterLimits(
  form: 'sign-up' | 'activation' | 'restore',
  email: string,
  address: string,
): Limit[] {
  const seconds = 3600;
  return [
    { key: `${form}-account:${email}`, max: 5, seconds },
    { key: `${form}-address:${address}`, max: 120, seconds },
  ];
}
