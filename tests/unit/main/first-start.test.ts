import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readConfiguration, saveOffice } from '#main/config/configuration';
import { serverOrigin } from '#main/first-start/server-address';
import { commandIn } from '#main/service/commands';

test.each([
  ['office.example.com', 'https://office.example.com'],
  [' HTTPS://Office.Example.com/api/v1/ ', 'https://office.example.com'],
  ['office.example.com:80', 'https://office.example.com:80'],
  ['localhost:8470', 'http://localhost:8470'],
])('a server typed as "%s" is %s', (typed, origin) => {
  expect(serverOrigin(typed, false)).toBe(origin);
});

test('plain http beyond this machine has to be agreed to, and what is no address is refused', () => {
  expect(() => serverOrigin('http://office.example.com', false)).toThrow('plain_http');
  expect(serverOrigin('http://office.example.com', true)).toBe('http://office.example.com');
  for (const typed of ['', 'my office', 'ftp://office.example.com', 'owner@example.com']) {
    expect(() => serverOrigin(typed, true)).toThrow('bad_address');
  }
});

test.each([
  [
    '--no-sandbox --data here manager --email a@example.com',
    false,
    '--data here manager --email a@example.com',
  ],
  ['--no-sandbox . restore serve', true, 'restore serve'],
  ['--data backup', false, undefined],
  ['backup --demo', true, undefined],
  ['obmen://login', false, undefined],
])('the service command in "%s"', (line, afterAppPath, command) => {
  expect(commandIn(line.split(' '), afterAppPath)?.join(' ')).toBe(command);
});

test("choosing an office keeps the file's other settings, but not another server's sign-in", () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'obmen-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = path.join(folder, 'config.json');
  const auth = { login: { url: 'https://id.example.com/session' } };
  writeFileSync(file, JSON.stringify({ api: 'https://old.example.com', data: 'elsewhere', auth }));

  const flagged = readConfiguration({ demo: true }, folder);
  const data = path.join(folder, 'elsewhere');
  expect(saveOffice(flagged, { own: true })).toMatchObject({ own: true, demo: false, api: undefined, data });
  saveOffice(flagged, { api: 'https://new.example.com' });
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({
    api: 'https://new.example.com',
    data: 'elsewhere',
  });
});
