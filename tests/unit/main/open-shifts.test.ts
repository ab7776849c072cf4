import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { OpenShifts } from '#main/updates/open-shifts';

test("a shift counts as open across restarts and others' logins, until it is seen closed", () => {
  const data = mkdtempSync(path.join(tmpdir(), 'obmen-shifts-'));
  onTestFinished(() => rmSync(data, { recursive: true }));
  new OpenShifts(data, console).hear('1', 'desk.ownShift', { shift: { id: 7 } });

  const shifts = new OpenShifts(data, console);
  shifts.hear('2', 'desk.ownShift', { shift: null });
  shifts.hear('2', 'desk.tills', [{ openShift: { id: 7 } }]);
  expect(shifts.any).toBe(true);

  shifts.hear('2', 'desk.tills', [{ openShift: null }, { openShift: { id: 8 } }]);
  expect(shifts.any).toBe(false);
});
