import { createHmac, randomInt } from 'node:crypto';
import { createChallenge, verifySolution, type Challenge, type Payload } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import { spendLimit } from '../limits/limits';
import type { Installation } from '../office/installation';
import type { Tx } from '../office/transact';
import { invalid, Refusal } from '../refusal';

const LIFE_SECONDS = 10 * 60;
/** The solver tries counters from zero, each at this many rounds; the service does only one of them. */
const ROUNDS = 1000;
const COUNTERS = [1000, 3000] as const;

function secretsOf({ signingKey }: Installation): {
  hmacSignatureSecret: string;
  hmacKeySignatureSecret: string;
} {
  const derive = (purpose: string): string => createHmac('sha256', signingKey).update(purpose).digest('hex');
  return { hmacSignatureSecret: derive('captcha:challenge'), hmacKeySignatureSecret: derive('captcha:key') };
}

export function newCaptcha(installation: Installation): Promise<Challenge> {
  return createChallenge({
    ...secretsOf(installation),
    algorithm: 'PBKDF2/SHA-256',
    cost: ROUNDS,
    counter: randomInt(...COUNTERS),
    deriveKey,
    expiresAt: new Date(Date.now() + LIFE_SECONDS * 1000),
  });
}

/** Lets each solved challenge through once. */
export async function spendCaptcha(
  tx: Tx,
  installation: Installation,
  answer: string | null | undefined,
): Promise<void> {
  const failed = invalid('captcha', {
    ru: 'Проверка не пройдена. Повторите попытку.',
    en: 'The captcha is missing, wrong, expired or already used',
  });
  let nonce: string;
  try {
    const { challenge, solution } = JSON.parse(Buffer.from(answer ?? '', 'base64').toString()) as Payload;
    const { verified } = await verifySolution({ ...secretsOf(installation), challenge, solution, deriveKey });
    if (!verified) throw failed;
    nonce = challenge.parameters.nonce;
  } catch {
    throw failed;
  }
  await spendLimit(tx, { key: `captcha:${nonce}`, max: 1, seconds: LIFE_SECONDS }).catch((error: unknown) => {
    throw error instanceof Refusal ? failed : error;
  });
}
