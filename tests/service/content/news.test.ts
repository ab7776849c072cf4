import { expect, test } from 'vitest';
import { openOffice } from '../support/office';

const draft = { title: { ru: 'Новые часы работы' }, body: { ru: 'С 9 до 21.' }, published: false };

test('an article is seen only while published, and keeps its first date and its address', async () => {
  const office = await openOffice();
  const { guest, manager } = office;
  const { id, slug } = await manager.call('office.addArticle', { body: draft });
  const write = (change: object) =>
    manager.call('office.writeArticle', { params: { id }, body: { ...draft, ...change } });
  const statusOfArticle = async () => (await guest.send('content.article', { params: { slug } })).status;
  expect(await statusOfArticle()).toBe(404);
  expect((await guest.call('content.news')).count).toBe(3);
  expect((await manager.call('office.news')).count).toBe(4);

  office.pass(60);
  const publishedAt = office.now;
  await write({ published: true });
  expect((await guest.call('content.news', { query: { size: 1 } })).results).toMatchObject([
    { id, publishedAt },
  ]);

  await write({ published: false });
  expect(await statusOfArticle()).toBe(404);
  office.pass(60);
  expect(await write({ published: true, title: { en: 'Renamed' } })).toMatchObject({ slug, publishedAt });
  expect(await statusOfArticle()).toBe(200);

  await manager.call('office.removeArticle', { params: { id } });
  expect(await statusOfArticle()).toBe(404);
  expect(await manager.refusal('office.article', { params: { id } })).toMatchObject({ status: 404 });
});

test('an address is made from the title or tidied from what was typed, and is never shared', async () => {
  const { guest, manager } = await openOffice();
  const slugOf = async (change: object) =>
    (await manager.call('office.addArticle', { body: { ...draft, published: true, ...change } })).slug;
  expect(await slugOf({ title: { ru: 'Курс доллара' } })).toBe('kurs-dollara');
  expect(await slugOf({ title: { ru: 'Курс доллара' } })).toBe('kurs-dollara-2');
  expect(await slugOf({ title: { ru: '🎉' } })).toBe('news');
  expect(await slugOf({ slug: ' /New Year 2031/ ' })).toBe('new-year-2031');
  expect((await guest.call('content.article', { params: { slug: 'New-Year-2031' } })).body.ru).toBe(
    'С 9 до 21.',
  );

  for (const slug of ['Kurs Dollara', '???']) {
    expect((await manager.refusal('office.addArticle', { body: { ...draft, slug } })).fields).toHaveProperty(
      'slug',
    );
  }
  for (const slug of ['no-such-news', 'нет', 'a\u0000']) {
    expect(await guest.refusal('content.article', { params: { slug } })).toMatchObject({ status: 404 });
  }
});

test('an article needs a title, a text before it is published, and the current revision', async () => {
  const { manager } = await openOffice();
  const faultIn = async (change: object) =>
    Object.keys((await manager.refusal('office.addArticle', { body: { ...draft, ...change } })).fields);
  expect(await faultIn({ title: { ru: ' ' } })).toEqual(['title']);
  expect(await faultIn({ body: {}, published: true })).toEqual(['body']);

  const { id, revision } = await manager.call('office.addArticle', { body: { ...draft, body: {} } });
  const edit = { params: { id }, body: { ...draft, revision } };
  await manager.call('office.writeArticle', edit);
  expect(await manager.refusal('office.writeArticle', edit)).toMatchObject({ code: 'edited_meanwhile' });
});
