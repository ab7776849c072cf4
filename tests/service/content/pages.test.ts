import { expect, test } from 'vitest';
import { MAX_BODY_LENGTH, pageSlugs } from '#shared/content/rules';
import { openOffice } from '../support/office';

const params = { slug: 'rules' } as const;

test('a new office has empty pages and no news', async () => {
  const { guest } = await openOffice({ demo: false });
  for (const slug of pageSlugs) {
    const page = await guest.call('content.page', { params: { slug } });
    expect(page).toMatchObject({ body: { ru: '', en: '' }, sample: false, updatedAt: null });
  }
  expect(await guest.call('content.news')).toEqual({ count: 0, results: [] });
  expect(await guest.refusal('content.page', { params: { slug: 'prices' } })).toMatchObject({ status: 400 });
});

test("the demo's texts are in both languages, and are samples until a manager saves them", async () => {
  const { guest, manager } = await openOffice();
  for (const page of await manager.call('office.pages')) {
    expect(page).toMatchObject({ sample: true, written: { ru: true, en: true } });
  }
  await manager.call('office.writePage', { params, body: { body: { ru: '## Свои <b>правила</b>' } } });
  expect(await guest.call('content.page', { params })).toMatchObject({
    sample: false,
    body: { ru: '## Свои <b>правила</b>', en: '' },
  });
});

test("saving over someone else's change is refused, unless no revision is named", async () => {
  const { guest, manager } = await openOffice();
  const { revision } = await guest.call('content.page', { params });
  await manager.call('office.writePage', { params, body: { body: { en: 'First' }, revision } });

  const late = await manager.refusal('office.writePage', {
    params,
    body: { body: { en: 'Second' }, revision },
  });
  expect(late).toMatchObject({ status: 409, code: 'edited_meanwhile' });
  expect((await guest.call('content.page', { params })).body.en).toBe('First');
  const forced = await manager.call('office.writePage', { params, body: { body: { en: 'Second' } } });
  expect(forced).toMatchObject({ body: { en: 'Second' }, revision: revision + 2 });
});

test('a text may reach its limit in both languages, but not pass it or nest without end', async () => {
  const { manager } = await openOffice();
  const longest = '₽'.repeat(MAX_BODY_LENGTH);
  await manager.call('office.writePage', { params, body: { body: { ru: longest, en: longest } } });
  for (const en of [`${longest}!`, `${'> - '.repeat(11)}deep`, 'a\u0000b']) {
    const refusal = await manager.refusal('office.writePage', { params, body: { body: { en } } });
    expect(Object.keys(refusal.fields)).toEqual(['body.en']);
  }
});

test('only a manager writes', async () => {
  const { guest, customer, cashier } = await openOffice();
  const input = { params, body: { body: { en: 'Mine' } } };
  const refusals = [guest, customer, cashier].map((client) => client.refusal('office.writePage', input));
  expect((await Promise.all(refusals)).map(({ status }) => status)).toEqual([401, 403, 403]);
});
