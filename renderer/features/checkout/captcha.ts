import type { Challenge } from 'altcha-lib/types';
import { call, Failure } from '../../data/client';
import { t } from './texts';

/** Fetches a challenge and works through it. WebCrypto does the hashing off the page's thread. */
async function solve(): Promise<string> {
  const [challenge, { solveChallenge }, { deriveKey }] = await Promise.all([
    call('claims.captcha') as Promise<unknown> as Promise<Challenge>,
    import('altcha-lib'),
    import('altcha-lib/algorithms/web/pbkdf2'),
  ]);
  const solution = await solveChallenge({ challenge, deriveKey });
  if (!solution) throw new Failure({ status: 400, code: 'captcha_unsolved', detail: t.captchaUnsolved });
  return btoa(JSON.stringify({ challenge, solution }));
}

/** The proof of work that a claim may need, made while the customer fills in the form. */
export class Captcha {
  private ready: Promise<string | null> | undefined;

  prepare(): void {
    // A failure matters only once the proof is wanted, and `take` then tries again.
    this.ready ??= solve().catch(() => null);
  }

  /** A proof counts once, so each call gives another. */
  async take(): Promise<string> {
    const { ready } = this;
    this.ready = undefined;
    return (await ready) ?? solve();
  }
}
