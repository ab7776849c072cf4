import { expect, test } from 'vitest';
import { type Occupant, Presence } from '#main/kiosk/presence';

function hall(occupant: Occupant = 'guest') {
  const world = { occupant, seconds: 0 };
  const presence = new Presence({
    idleSeconds: 60,
    lockSeconds: 120,
    occupant: () => world.occupant,
    now: () => world.seconds * 1000,
  });
  const stageAt = (seconds: number) => {
    world.seconds = seconds;
    return presence.state.stage;
  };
  return { world, presence, stageAt };
}

test('the attract screen waits for ever, and is never wiped', () => {
  const { presence, stageAt } = hall();
  presence.touch();
  expect([stageAt(86_400), presence.isAbandoned]).toEqual(['attract', false]);
});

test.each(['guest', 'customer'] as const)('a %s is warned for 15 seconds, and wiped at the 60th', (who) => {
  const { presence, stageAt } = hall(who);
  presence.attend();
  expect([stageAt(44.9), stageAt(45), presence.state.secondsLeft]).toEqual(['in_use', 'warning', 15]);
  expect([stageAt(59.9), presence.isAbandoned]).toEqual(['warning', false]);
  expect([stageAt(60), presence.isAbandoned]).toEqual(['warning', true]);
});

test('a touch starts the count again, but the warning takes an answer', () => {
  const { presence, stageAt } = hall();
  presence.attend();
  stageAt(40);
  presence.touch();
  expect([stageAt(84), stageAt(85)]).toEqual(['in_use', 'warning']);
  presence.touch();
  expect(stageAt(86)).toBe('warning');
  presence.attend();
  expect(stageAt(130)).toBe('in_use');
});

test('idle staff are locked, never wiped, and only an unlock lets them back', () => {
  const { presence, stageAt } = hall('staff');
  expect([stageAt(0), stageAt(119), stageAt(120)]).toEqual(['in_use', 'in_use', 'locked']);
  presence.touch();
  presence.attend();
  expect([stageAt(86_400), presence.isAbandoned]).toEqual(['locked', false]);
  presence.unlock();
  expect(stageAt(86_401)).toBe('in_use');
});

test('a lock whose login has ended gives way to a wipe', () => {
  const { world, presence, stageAt } = hall('staff');
  expect([stageAt(0), stageAt(500)]).toEqual(['in_use', 'locked']);
  world.occupant = 'guest';
  expect(presence.isAbandoned).toBe(true);
});

test('staff whose sign-in is answered during the warning are not wiped', () => {
  const { world, presence, stageAt } = hall();
  presence.attend();
  expect(stageAt(59)).toBe('warning');
  world.occupant = 'staff';
  expect([stageAt(61), presence.isAbandoned]).toEqual(['in_use', false]);
});
