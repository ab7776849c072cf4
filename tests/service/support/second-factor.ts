import { execFileSync } from 'node:child_process';
import { later } from '#server/clock';
import type { Client } from './client';
import type { TestOffice } from './office';

/** The real `oathtool` stands in for the phone. */
export function codeAt(secret: string, time: string) {
  const now = `@${Math.floor(Date.parse(time) / 1000)}`;
  return execFileSync('oathtool', ['--totp', '--base32', '--now', now, secret]).toString().trim();
}

export async function enrol(office: TestOffice, client: Client, password = 'demo-password') {
  const { uri } = await client.call('users.enrolTotp', { body: { password } });
  const secret = new URL(uri).searchParams.get('secret')!;
  const codeIn = (seconds: number) => codeAt(secret, later(office.now, seconds));
  const { recoveryCodes } = await client.call('users.confirmTotp', { body: { code: codeIn(0) } });
  /** Waits for the phone's next code. */
  const next = () => (office.pass(30), codeIn(0));
  return { uri, secret, recoveryCodes, codeIn, next };
}
