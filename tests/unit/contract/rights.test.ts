import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { isPermission, may, type StaffRole } from '#shared/accounts/permissions';
import type { Call } from '#shared/api/call';
import { calls, type CallName } from '#shared/api/table';

const table = Object.entries<Call>(calls);

function mayCall(staff: StaffRole, { access }: Call) {
  return isPermission(access) && may({ staff, branchIds: [] }, access);
}

test('cashiers and managers may make exactly those calls of 0.4.0 that they could', () => {
  const { paths } = JSON.parse(String(gunzipSync(readFileSync(join(import.meta.dirname, '0.4.0.json.gz')))));
  for (const { operationId, description } of Object.values<object>(paths).flatMap(Object.values)) {
    const [, was] = /^Access: (\w+)/.exec(description)!;
    const call: Call = calls[operationId as CallName];
    const is = mayCall('cashier', call) ? 'staff' : mayCall('manager', call) ? 'manager' : call.access;
    expect(is, operationId).toBe(was);
  }
});

test('an accountant can only read, and nothing that holds a secret or a document', () => {
  const open = table.filter(([, call]) => mayCall('accountant', call));
  const secret = /backup|key|documents|verification|slip|mail|telegram|watch|feeds|chats|customers|audit/;
  expect(open.map(([name]) => name)).toContain('office.journal');
  expect(open.filter(([, { method, path }]) => method !== 'GET' || secret.test(path))).toEqual([]);
});

test('no code compares a role: it asks for a permission', () => {
  const role = "'(cashier|accountant|manager)'";
  const comparison = new RegExp(`([=!]==|'!?=',|case|includes\\(|'in', \\[) ?${role}|${role} [=!]==`);
  const root = join(import.meta.dirname, '../../..');
  const files = ['main', 'preload', 'renderer', 'server', 'shared']
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) =>
        join(folder, file),
      ),
    )
    .filter((file) => /\.tsx?$/.test(file));
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter((file) => comparison.test(readFileSync(join(root, file), 'utf8')))).toEqual([]);
});
