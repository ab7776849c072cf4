import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { readConfiguration } from '#main/config/configuration';
import { readFlags } from '#main/config/flags';
import { fileStore } from '#main/storage/store';
import { keychainService } from '#main/visit/storage';
import { pathOfLink } from '#main/window/links';
import { temporaryFolder } from './support/loopback';
import { silentLog } from './support/visit';

function configure(args: string, file?: object | string) {
  const folder = temporaryFolder();
  if (file)
    writeFileSync(path.join(folder, 'config.json'), typeof file === 'string' ? file : JSON.stringify(file));
  return readConfiguration(readFlags(args.split(' ')), folder);
}

test('every flag can be set in the file, even one saved with a byte order mark', () => {
  const settings = { api: 'https://Office.example.com/', kiosk: true, data: 'elsewhere' };
  const { api, kiosk, data, file } = configure('', `\uFEFF${JSON.stringify(settings)}`);
  expect({ api, kiosk, data }).toEqual({
    api: 'https://office.example.com',
    kiosk: true,
    data: path.join(path.dirname(file), 'elsewhere'),
  });
  expect(configure('', { demo: true }).demo).toBe(true);
});

test("an office named by a flag replaces the file's, and Chromium's flags pass", () => {
  const file = { api: 'https://office.example.com', auth: { accessTokenProperty: 'jwt' } };
  expect(configure('--no-sandbox . --demo', file)).toMatchObject({
    demo: true,
    api: undefined,
    auth: { accessTokenProperty: 'access' },
  });
  expect(configure('--api=http://localhost:81', { demo: true })).toMatchObject({
    demo: false,
    api: 'http://localhost:81',
  });
});

test('plain HTTP is for loopback only, unless configured otherwise', () => {
  for (const api of ['http://127.0.0.1:81', 'http://[::1]:81'])
    expect(configure(`--api ${api}`).api).toBe(api);
  for (const api of ['http://office.example.com', 'http://127.0.0.1.example.com']) {
    expect(() => configure(`--api ${api}`)).toThrow('allowPlainHttp');
    expect(configure(`--api ${api}`, { allowPlainHttp: true }).api).toBe(api);
  }
  const auth = { login: { url: 'http://id.example.com/login' } };
  expect(() => configure('--api https://office.example.com', { auth })).toThrow(
    'http://id.example.com would',
  );
});

test.each([
  ['--api', undefined, '--api needs a value'],
  ['--data --demo', undefined, '--data needs a value'],
  ['--kiosk=no', undefined, '--kiosk takes no value'],
  ['--api office.example.com', undefined, 'Must be an address such as'],
  ['--api https://office.example.com/api/v1', undefined, 'without /api/v1'],
  ['--demo --api https://office.example.com', undefined, 'either demo or api'],
  ['', '{"kiosk": true,}', 'config.json cannot be read as JSON'],
  ['', { kisok: true }, 'kisok'],
  ['', { auth: { login: { url: 'token/' } } }, 'auth.login.url'],
  ['', { auth: { refresh: { method: 'GET' } } }, 'must go in a header'],
])('the mistake in "%s" %j is named', (args, file, message) => {
  expect(() => configure(args, file)).toThrow(message);
});

test('keychain entries are kept apart per data folder and office', () => {
  const places = [
    { data: '/a', office: 'demo' },
    { data: '/b', office: 'demo' },
    { data: '/a', office: 'https://office.example.com' },
  ];
  expect(new Set(places.map(keychainService)).size).toBe(3);
});

test('a damaged file is set aside, and the app goes on', () => {
  const file = path.join(temporaryFolder(), 'list.json');
  writeFileSync(file, '[1, 2');
  expect(fileStore(file, z.array(z.int()), [], silentLog).get()).toEqual([]);
  expect(existsSync(`${file}.damaged`)).toBe(true);
});

test.each([
  ['obmen://verify/3f2a-11', '/verify/3f2a-11'],
  ['OBMEN:///recover?code=a%2Bb', '/recover?code=a%2Bb'],
  ['obmen://recover/?code=1', '/recover?code=1'],
  ['obmen://', '/'],
  ['obmen:////example.com', undefined],
  ['obmen://example.com/login', undefined],
  ['obmen://claim/../desk', undefined],
  ['obmen://login\\x', undefined],
  ['app://obmen/login', undefined],
  [`obmen://${'a'.repeat(3000)}`, undefined],
])('link %# leads to a path inside the app, or nowhere', (link, expected) => {
  expect(pathOfLink(link)).toBe(expected);
});
