import type { Time } from '../clock';

// The library's defaults are what every authenticator reads: SHA-1, 6 digits, 30 seconds, and a secret of 160 bits.

/** A code is taken one step early or late, since a phone's clock drifts and typing takes time. */
const WINDOW_STEPS = 1;

export async function newSecret(issuer: string, email: string): Promise<{ secret: string; uri: string }> {
  const { TOTP } = await import('otpauth');
  // A colon divides the issuer from the account in the address.
  const totp = new TOTP({ issuer: issuer.replaceAll(':', ' '), label: email });
  return { secret: totp.secret.base32, uri: totp.toString() };
}

/** The 30-second step that `typed` is the code of, or null if it is no code of this moment. */
export async function stepOf(secret: string, typed: string, now: Time): Promise<number | null> {
  // Authenticators show "123 456".
  const token = typed.replace(/[\s-]/g, '');
  if (!/^\d{6}$/.test(token)) return null;
  const { TOTP } = await import('otpauth');
  const [totp, timestamp] = [new TOTP({ secret }), Date.parse(now)];
  const drift = totp.validate({ token, timestamp, window: WINDOW_STEPS });
  return drift === null ? null : totp.counter({ timestamp }) + drift;
}
