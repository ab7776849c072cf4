import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ExitPin } from '#main/kiosk/exit-pin';
import type { CallFailure } from '#shared/visit/call-failure';
import { temporaryFolder } from '../main/support/loopback';
import { silentLog } from '../main/support/visit';

const PIN = '482916';

function machine() {
  const data = temporaryFolder();
  const clock = { minutes: 0 };
  return { data, clock, start: () => new ExitPin(data, silentLog, () => clock.minutes * 60_000) };
}

const verdict = (pin: ExitPin, typed: string) =>
  pin.check(typed).then(
    () => 'right',
    (failure: CallFailure) => failure.code,
  );

const guess = (pin: ExitPin, times: number) =>
  Promise.all(Array.from({ length: times }, () => verdict(pin, '000000')));

test('with no PIN set, nothing opens it', async () => {
  expect(await verdict(machine().start(), '')).toBe('no_pin');
});

test('the PIN outlives a restart, as a slow hash', async () => {
  const { data, start } = machine();
  await start().set(PIN);
  const file = readFileSync(path.join(data, 'exit-pin.json'), 'utf8');
  expect(file).toContain('$argon2id$');
  expect(file).not.toContain(PIN);
  expect([await verdict(start(), '482917'), await verdict(start(), PIN)]).toEqual(['wrong_pin', 'right']);
});

test('five guesses are checked, even when made at once, and a restart earns no more', async () => {
  const { clock, start } = machine();
  const pin = start();
  await pin.set(PIN);
  expect(await guess(pin, 7)).toEqual([
    ...Array(5).fill('wrong_pin'),
    'too_many_guesses',
    'too_many_guesses',
  ]);
  const restarted = start();
  expect(await verdict(restarted, PIN)).toBe('too_many_guesses');
  clock.minutes = 1;
  expect(await verdict(restarted, PIN)).toBe('right');
  expect(await guess(restarted, 2)).toEqual(['wrong_pin', 'wrong_pin']);
});

test('each further miss doubles the wait, up to a quarter of an hour, and a new PIN ends it', async () => {
  const { clock, start } = machine();
  const pin = start();
  await pin.set(PIN);
  await guess(pin, 5);
  for (const wait of [1, 2, 4, 8, 15, 15]) {
    clock.minutes += wait - 0.5;
    expect(await guess(pin, 1)).toEqual(['too_many_guesses']);
    clock.minutes += 0.5;
    expect(await guess(pin, 1)).toEqual(['wrong_pin']);
  }
  await pin.set('135790');
  expect(await verdict(pin, '135790')).toBe('right');
});
