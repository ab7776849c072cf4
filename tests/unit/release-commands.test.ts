import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

function run(script: string, args: string[], env = {}) {
  const options = { env: { ...process.env, ...env }, encoding: 'utf8' } as const;
  return spawnSync(process.execPath, [`scripts/${script}.mjs`, ...args], options);
}

const refusal = (text: string) => ({ status: 1, stderr: expect.stringContaining(text) });

test('a key is never overwritten, and a release is not signed with the wrong one', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'obmen-keys-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const key = path.join(folder, 'key.pem');
  expect(run('release-keys', [key]).stdout).toMatch(/^OBMEN_UPDATE_KEY=[\w-]{43}\n$/);
  const made = readFileSync(key, 'utf8');
  expect(run('release-keys', [key])).toMatchObject(refusal('exists'));
  expect(readFileSync(key, 'utf8')).toBe(made);

  expect(run('release-sign', [key, folder])).toMatchObject(refusal('has no latest*.yml'));
  const manifest = path.join(folder, 'latest.yml');
  writeFileSync(manifest, 'version: 1.0.0\n');
  expect(run('release-sign', [manifest, folder])).toMatchObject(refusal('cannot be read as a private key'));
  expect(run('release-sign', [key, folder], { OBMEN_UPDATE_KEY: 'another' })).toMatchObject(
    refusal('private half'),
  );
  expect(readFileSync(manifest, 'utf8')).toBe('version: 1.0.0\n');
});

test.each([
  [{ OBMEN_API: 'https://office.example.com/api/v1' }, 'OBMEN_API must be like'],
  [{ OBMEN_API: 'http://office.example.com' }, 'OBMEN_API must be like'],
  [{ OBMEN_UPDATE_FEED: 'https://example.com/obmen/' }, 'never taken unsigned'],
  [{ OBMEN_UPDATE_KEY: 'not a key' }, 'must be the public key'],
])('packaging refuses to build in %o', (env, message) => {
  expect(run('package', ['--dir'], env)).toMatchObject(refusal(message));
});
