import { expect, test, vi } from 'vitest';
import type { Keytar } from '#main/auth/keychain';
import { OfficeKeychain } from '#main/service/office-keychain';
import { eventually, silentLog } from './support/visit';

function keychainOn(keytar: Partial<Keytar>, readOnly = false) {
  return new OfficeKeychain({ load: async () => keytar as Keytar, timeoutMs: 10, readOnly, log: silentLog });
}

test('a keychain that waits on its prompt is asked once, and its late answer is heard', async () => {
  let answer!: (key: string) => void;
  const getPassword = vi.fn<Keytar['getPassword']>(() => new Promise((resolve) => (answer = resolve)));
  const keychain = keychainOn({ getPassword });
  let isHeard = false;
  expect(await keychain.read('id', () => (isHeard = true))).toBeNull();
  expect(await keychain.write('id', 'key')).toBe(false);
  expect([getPassword.mock.calls.length, keychain.hangs]).toEqual([1, true]);
  answer('key');
  await eventually(() => isHeard).toBe(true);
  expect(keychain.hangs).toBe(false);
});

test('a key counts as kept only if it can be read back, and a kiosk keeps none', async () => {
  const setPassword = async () => {};
  expect(await keychainOn({ setPassword, getPassword: async () => null }).write('id', 'key')).toBe(false);
  const failing = () => Promise.reject(new Error('No Secret Service'));
  expect(await keychainOn({ getPassword: failing }).write('id', 'key')).toBe(false);
  const working = { setPassword, getPassword: async () => 'key' };
  expect(await keychainOn(working).write('id', 'key')).toBe(true);
  expect(await keychainOn(working, true).write('id', 'key')).toBe(false);
});
