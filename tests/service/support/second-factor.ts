import { execFileSync } from 'node:child_process';
import type { Client } from './client';
import type { TestOffice } from './office';

/** Sets up a second factor, with the real `oathtool` in place of the phone. */
export async function enrol(office: TestOffice, client: Client, password = 'demo-password') {
  const { uri } = await client.call('users.enrolTotp', { body: { password } });
  const secret = new URL(uri).searchParams.get('secret')!;
  const codeIn = (seconds: number) => {
    const now = `@${Math.floor(Date.parse(office.now) / 1000) + seconds}`;
    return execFileSync('oathtool', ['--totp', '--base32', '--now', now, secret]).toString().trim();
  };
  const { recoveryCodes } = await client.call('users.confirmTotp', { body: { code: codeIn(0) } });
  /** Waits for the phone's next code. */
  const next = () => (office.pass(30), codeIn(0));
  return { uri, secret, recoveryCodes, codeIn, next };
}
