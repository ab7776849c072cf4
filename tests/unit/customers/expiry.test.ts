import { expect, test } from 'vitest';
import { officeToday } from '../../../renderer/features/catalogue/office-day';
import { hasExpired } from '../../../renderer/features/customers/naming';

test.each([
  ['Asia/Vladivostok', '2026-03-08T13:59:00Z', false],
  ['Asia/Vladivostok', '2026-03-08T14:00:00Z', true],
  ['America/Lima', '2026-03-09T04:59:00Z', false],
  ['America/Lima', '2026-03-09T05:00:00Z', true],
])('a document holds until midnight in the office: %s at %s', (timeZone, time, expired) => {
  const today = officeToday({ catalogue: { everyBranch: [{ timeZone }] }, clock: { now: Date.parse(time) } });
  expect(hasExpired('2026-03-08', today)).toBe(expired);
});
