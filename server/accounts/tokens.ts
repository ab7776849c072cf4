import { randomUUID } from 'node:crypto';
import { errors, jwtVerify, SignJWT } from 'jose';
import { isMisdated, type Time } from '../clock';
import type { Installation } from '../office/installation';
import { Refusal } from '../refusal';

const ALGORITHM = 'HS256';

export interface Token {
  use: 'access' | 'refresh';
  loginId: string;
  generation: number;
  expiresAt: Time;
}

export function tokenNotValid(): Refusal {
  return new Refusal(401, 'token_not_valid', {
    ru: 'Сеанс истёк. Войдите снова.',
    en: 'The token is not valid or has expired',
  });
}

export function signToken(
  { loginKey }: Installation,
  { use, loginId, generation, expiresAt }: Token,
  now: Time,
): Promise<string> {
  return new SignJWT({ use, loginId, generation })
    .setProtectedHeader({ alg: ALGORITHM, typ: 'JWT' })
    .setJti(randomUUID())
    .setIssuedAt(new Date(now))
    .setExpirationTime(Math.ceil(Date.parse(expiresAt) / 1000))
    .sign(loginKey);
}

export async function readToken(key: Buffer, use: Token['use'], text: string, now: Time): Promise<Token> {
  try {
    const { payload } = await jwtVerify<Omit<Token, 'expiresAt'> & { exp: number }>(text, key, {
      algorithms: [ALGORITHM],
      currentDate: new Date(now),
    });
    if (payload.use !== use) throw tokenNotValid();
    // One issued while the clock ran fast would outlive its interval. A refresh token's life is bounded by its login's.
    if (use === 'access' && isMisdated(new Date((payload.iat ?? 0) * 1000).toISOString(), now))
      throw tokenNotValid();
    return { ...payload, expiresAt: new Date(payload.exp * 1000).toISOString() };
  } catch (error) {
    throw error instanceof errors.JOSEError ? tokenNotValid() : error;
  }
}
