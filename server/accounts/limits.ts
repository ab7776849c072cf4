import { hash } from 'node:crypto';
import { DAY_SECONDS } from '../clock';
import type { Limit } from '../limits/limits';

const GUESS_WINDOW_SECONDS = 15 * 60;

/** Limits on wrong passwords. Only the first is tight, so that a stranger cannot easily lock out an account or a whole hall. */
export function guessLimits(email: string, address: string): [Limit, Limit, Limit] {
  const seconds = GUESS_WINDOW_SECONDS;
  return [
    { key: `login:${address}:${email}`, max: 10, seconds },
    { key: `login-account:${email}`, max: 100, seconds },
    { key: `login-address:${address}`, max: 300, seconds },
  ];
}

/**
 * The same for a device that has signed in to the account before. It shares no count with strangers, so they cannot
 * lock it out. A new password starts its counts afresh.
 */
export function knownDeviceLimits(deviceId: string, passwordHash: string): [Limit, Limit] {
  const seconds = GUESS_WINDOW_SECONDS;
  const account = hash('sha256', passwordHash);
  return [
    { key: `login-device:${deviceId}:${account}`, max: 10, seconds },
    { key: `login-devices:${account}`, max: 100, seconds },
  ];
}

/** Wrong codes of a second factor, from anywhere: only someone who has the password gets to try. */
export function otpLimits(userId: number): Limit[] {
  return [
    { key: `otp:${userId}`, max: 10, seconds: GUESS_WINDOW_SECONDS },
    { key: `otp-day:${userId}`, max: 30, seconds: DAY_SECONDS },
  ];
}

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
