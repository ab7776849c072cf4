import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { API_BASE, type Call } from '#shared/api/call';
import { calls } from '#shared/api/table';
import { isForCustomers } from '#shared/site/calls';
import { customerPages } from '#shared/site/pages';
import { appRoutes } from '../../../renderer/app/app-routes';
import { root } from '../../../scripts/setup/commands.mjs';
import { openOffice, type TestOffice } from '../support/office';
import { enrol } from '../support/second-factor';

const siteFolder = join(root, 'out', 'site');
const customer = { email: 'customer@example.com', password: 'demo-password' };
const ME = `${API_BASE}/users/me/`;

async function openSite() {
  const office = await openOffice();
  office.serving = { siteFolder, trustProxy: '127.0.0.1' };
  await office.restart();
  return office;
}

/** Keeps cookies as a browser does. */
function browserOf(office: TestOffice) {
  const jar = new Map<string, string>();
  async function send(
    path: string,
    headers: Record<string, string> = {},
    body?: object,
    method = body ? 'POST' : 'GET',
  ) {
    const cookie = [...jar].map((pair) => pair.join('=')).join('; ');
    const reply = await fetch(office.running.url + path, {
      method,
      headers: { cookie, 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
    const set = reply.headers.getSetCookie();
    for (const [name, value] of set.map((line) => line.split(/[=;]/))) {
      if (value) jar.set(name!, value);
      else jar.delete(name!);
    }
    const text = await reply.text();
    const json = reply.headers.get('content-type')?.includes('json') && JSON.parse(text);
    return { status: reply.status, headers: Object.fromEntries(reply.headers), set, text, json };
  }
  const login = (more = {}, headers = {}) => send('/front-api/auth/login', headers, { ...customer, ...more });
  return { jar, send, login };
}

test('with no --site there are no pages, and a cookie opens nothing', async () => {
  const office = await openOffice();
  const { send, jar, login } = browserOf(office);
  jar.set('access_token', office.customer.headers.authorization!.replace('Bearer ', ''));
  expect([(await send('/')).status, (await login()).status, (await send(ME)).status]).toEqual([
    404, 404, 401,
  ]);
});

test('tokens live in HttpOnly cookies alone, and are refreshed and ended there', async () => {
  const office = await openSite();
  const { send, jar, login } = browserOf(office);
  expect(await login({ password: 'wrong' })).toMatchObject({
    set: [],
    json: { code: 'invalid_credentials' },
  });
  const flagsOf = (lines: string[]) =>
    lines.map((line) => line.replace(/_token=[^;]+/, '').replace(/\d+/, 'N'));

  const first = await login();
  expect(flagsOf(first.set)).toEqual([
    'access; Path=/; HttpOnly; SameSite=Lax',
    'refresh; Path=/; HttpOnly; SameSite=Lax',
    'persistent=no; Path=/; SameSite=Lax',
  ]);
  expect(first.json).toMatchObject({ status: 'signed_in', user: { email: customer.email } });
  expect(first.text).not.toContain('eyJ');
  expect((await send(ME)).headers['cache-control']).toBe('no-store');
  expect((await send(ME, { 'x-as-guest': '1' })).status).toBe(401);

  const tls = { 'x-forwarded-proto': 'https' };
  const replaced = jar.get('refresh_token')!;
  await login({ persistent: true }, tls);
  expect(await office.guest.refusal('token.refresh', { body: { refresh: replaced } })).toMatchObject({
    status: 401,
  });
  jar.delete('access_token');
  expect((await send(ME)).json.code).toBe('token_not_valid');
  const refreshed = await send('/front-api/auth/refresh', tls);
  expect(flagsOf(refreshed.set)).toEqual([
    'access; Max-Age=N; Path=/; HttpOnly; Secure; SameSite=Lax',
    'refresh; Max-Age=N; Path=/; HttpOnly; Secure; SameSite=Lax',
    'persistent=yes; Max-Age=N; Path=/; Secure; SameSite=Lax',
  ]);
  expect(refreshed.text).not.toContain('eyJ');

  const copied = new Map(jar);
  await send('/front-api/auth/logout', {}, {});
  expect(jar.size).toBe(0);
  for (const pair of copied) jar.set(...pair);
  expect((await send('/front-api/auth/refresh')).json.code).toBe('token_not_valid');
  expect(jar.size).toBe(0);

  await login();
  jar.delete('persistent');
  await send('/');
  expect(jar.size, 'tokens with no persistent flag are logged out when the page loads').toBe(0);

  const { next } = await enrol(office, office.customer);
  expect(await login()).toMatchObject({ set: [], json: { code: 'otp_required' } });
  expect((await login({ otp: next() })).status).toBe(200);
});

test("cookies work from the site's own pages, in customers' calls, for customers' accounts", async () => {
  const office = await openSite();
  const { send, jar, login } = browserOf(office);
  await login({}, { origin: office.running.url });
  const foreign: Record<string, string>[] = [
    { origin: 'https://other.example' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
  ];
  for (const headers of foreign) {
    const replies = [
      await login({}, headers),
      await send('/front-api/auth/logout', headers, {}),
      await send('/front-api/auth/refresh', headers),
      await send(ME, headers),
    ];
    expect(replies.map(({ json, set }) => [json.code, set])).toEqual(
      replies.map(() => ['foreign_origin', []]),
    );
  }
  expect((await send(ME)).status).toBe(200);

  expect(await login({ email: 'manager@example.com' })).toMatchObject({
    set: [],
    json: { code: 'staff_account' },
  });
  jar.set('access_token', office.manager.headers.authorization!.replace('Bearer ', ''));
  expect((await send(ME)).status).toBe(401);
  for (const { method, path } of Object.values<Call>(calls).filter(({ access }) => !isForCustomers(access))) {
    const { status } = await send(
      API_BASE + path.replace(/\{\w+\}/g, '1'),
      {},
      method === 'GET' ? undefined : {},
      method,
    );
    expect(status, path).toBe(401);
  }

  // A cashier who owes the office a second factor has no rights yet, and is no customer either.
  await enrol(office, office.manager);
  await office.manager.call('office.changeSettings', { body: { staffOtpRequired: true } });
  expect(await login({ email: 'cashier@example.com' })).toMatchObject({
    set: [],
    json: { code: 'staff_account' },
  });
  jar.set('access_token', office.cashier.headers.authorization!.replace('Bearer ', ''));
  expect((await send(ME)).status).toBe(401);
});

test("wrong passwords count against the visitor's own address, and init gives a customer their own rate", async () => {
  const office = await openSite();
  const { send, login } = browserOf(office);
  const from = (address: string) => ({ 'x-forwarded-for': address });
  for (let guess = 0; guess < 10; guess++) await login({ password: 'wrong' }, from('192.0.2.1'));
  expect((await login({}, from('192.0.2.1'))).status).toBe(429);
  expect((await login({}, from('192.0.2.2'))).status).toBe(200);

  const params = { from: 'USDTTRC20', to: 'SBERRUB' };
  const { json } = await send('/front-api/calculator/init?from=USDTTRC20&to=SBERRUB');
  expect(json).toMatchObject({
    ...(await office.guest.call('calculator.directions')),
    reserves: await office.guest.call('calculator.reserves'),
    pair: await office.customer.call('calculator.course', { params }),
  });
  const stale = await send('/front-api/calculator/init?from=USDTTRC20&to=SBERRUB', {
    authorization: 'Bearer stale',
  });
  expect(stale.json.pair).toEqual(await office.guest.call('calculator.pair', { params }));
});

test('public pages have heads of their own, private ones are not indexed or cached, and unknown ones are 404', async () => {
  const office = await openSite();
  const { send } = browserOf(office);
  const title = { ru: '</title><script>"$&"' };
  await office.manager.call('office.changeSettings', {
    body: { publicAddress: 'https://exchange.example.com' },
  });
  await office.manager.call('office.addArticle', {
    body: { slug: 'odd', title, body: title, published: true },
  });
  await office.manager.call('office.addArticle', {
    body: { slug: 'draft', title, body: title, published: false },
  });

  expect((await send('/robots.txt')).text).toContain('Sitemap: https://exchange.example.com/sitemap.xml');
  const listed = Array.from((await send('/sitemap.xml')).text.matchAll(/example\.com(.*?)</g), ([, path]) =>
    path!.replace('&#38;', '&'),
  );
  expect(listed).toEqual(expect.arrayContaining(['/', '/faq', '/news/odd', '/?from=USDTTRC20&to=SBERRUB']));
  const titles = new Set<string>();
  for (const path of listed) {
    const { status, text, headers } = await send(path);
    expect([status, headers['x-robots-tag']], path).toEqual([200, undefined]);
    expect(text).toMatch(/<meta name="description" content="[^"<]+" \/>/);
    titles.add(/<title>(.*)<\/title>/.exec(text)![1]!);
  }
  expect(titles.size).toBe(listed.length);
  expect((await send('/news/odd')).text).toContain(
    '<title>&#60;/title&#62;&#60;script&#62;&#34;$&#38;&#34; · ',
  );

  const unlisted = Object.keys(customerPages).filter(
    (path) => !listed.includes(path) && path !== '/news/:slug',
  );
  for (const path of unlisted) {
    expect(await send(path.replace(':uuid', crypto.randomUUID())), path).toMatchObject({
      status: 200,
      headers: {
        'cache-control': 'no-store',
        'x-robots-tag': 'noindex',
        'referrer-policy': 'no-referrer',
        'content-security-policy': expect.stringMatching(
          /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'$/,
        ),
      },
    });
  }
  for (const path of [
    '/nowhere',
    '/news/draft',
    '/claim/1',
    '/?from=NO&to=SUCH',
    ...appRoutes.map((route) => route.path),
  ])
    expect(await send(path), path).toMatchObject({
      status: 404,
      text: expect.stringContaining('<div id="root">'),
    });
  for (const path of [`${API_BASE}/nowhere/`, '/assets/gone.js', '/assets/..%2Findex.html'])
    expect((await send(path)).json, path).toMatchObject({ code: 'not_found' });

  const { text } = await send('/');
  expect(text).toContain(`data-id="${(await send('/builds/latest.json')).json.id}"`);
  const script = /src="(.*?)"/.exec(text)![1]!;
  for (const encoding of ['br', 'gzip']) {
    expect(await send(script, { 'accept-encoding': encoding })).toMatchObject({
      text: readFileSync(join(siteFolder, script), 'utf8'),
      headers: { 'content-encoding': encoding, 'cache-control': 'public, max-age=31536000, immutable' },
    });
  }
});

test("the site's files hold no page or part of the staff, the kiosk, the board or the first start", () => {
  const scripts = readdirSync(join(siteFolder, 'assets')).filter((name) => name.endsWith('.js'));
  const code = scripts.map((name) => readFileSync(join(siteFolder, 'assets', name), 'utf8')).join();
  // A page is known by the calls that it reads with.
  const staffReads = Object.entries<Call>(calls).filter(
    ([, { access, method }]) => !isForCustomers(access) && method === 'GET',
  );
  const marks = [
    ...staffReads.map(([name]) => `(\`${name}\``),
    '/front-api/kiosk/',
    '/front-api/board/',
    '/front-api/first-start/',
  ];
  expect(code).toContain('(`claims.get`');
  expect(marks.filter((mark) => code.includes(mark))).toEqual([]);
});
