import { describe, expect, test } from 'vitest';
import { NOT_WARNED } from '#shared/api/fields';
import { binanceAnswer } from '../support/feed-server';
import { openOffice, type TestOffice } from '../support/office';
import { addFeed, change, offered, RUB_USDT, USDT_RUB } from '../support/rates';

const usdt = (price: string) => binanceAnswer({ USDTRUB: price });
const read = (office: TestOffice) => office.manager.call('office.direction', { params: USDT_RUB });
const lastEntry = async ({ manager }: TestOffice, search: string) =>
  (await manager.call('office.audit', { query: { search } })).results[0]!.details;

/** Saves a form that was filled in from `shown`, as the app does. */
function save(office: TestOffice, shown: any, edits: object) {
  const body = { ...shown, rate: shown.source ? null : shown.rate, warned: NOT_WARNED, shown, ...edits };
  return office.manager.send('office.setDirection', { params: USDT_RUB, body });
}

/** USDT → RUB follows a feed, whose fall from 93 to 55 is being held back. */
async function holding() {
  const office = await openOffice();
  const feed = await addFeed(office, 'spot', 'binance');
  await feed.publish(usdt('93'));
  await change(office, USDT_RUB, { source: { feed: 'spot' }, margin: '0' });
  await feed.publish(usdt('55'));
  return { office, feed, shown: await read(office) };
}

describe("accepting the feed's rate", () => {
  test('takes the rate that was shown, and no other', async () => {
    const { office, feed, shown } = await holding();
    await feed.publish(usdt('5.5'));
    const { body } = await save(office, shown, { acceptRate: shown.heldRate });
    expect(body).toMatchObject({ code: 'changed_meanwhile', current: { heldRate: { out: '5.5' } } });
    expect(await offered(office, USDT_RUB)).toBeUndefined();

    await feed.publish(usdt('55'));
    await save(office, shown, { acceptRate: shown.heldRate });
    expect(await offered(office, USDT_RUB)).toBe('1:55');
  });

  test('answers the jump, but not a round trip that nobody was told of', async () => {
    const { office, feed } = await holding();
    await feed.publish(usdt('550'));
    const shown = await read(office);
    const { body } = await save(office, shown, { acceptRate: shown.heldRate });
    expect(body).toMatchObject({ code: 'confirm_required', guards: [{ guard: 'round_trip' }] });
  });

  test('is not done by confirming a margin', async () => {
    const { office, shown } = await holding();
    const { warned } = (await save(office, shown, { margin: '60' })).body;
    const { body } = await save(office, shown, { margin: '60', confirm: true, warned });
    expect(body).toMatchObject({ margin: '60', pause: 'jump', rate: { out: '93' } });
  });
});

describe('an open form', () => {
  test("of a direction does not undo a colleague's rate or switch", async () => {
    const office = await openOffice();
    const shown = await read(office);
    await change(office, USDT_RUB, { rate: { in: '1', out: '90' }, enabled: false });
    const { status, body } = await save(office, shown, { min: '20' });
    expect([status, body.code, body.current]).toEqual([409, 'changed_meanwhile', await read(office)]);
    const saved = await save(office, body.current, { min: '20' });
    expect(saved.body).toMatchObject({ rate: { out: '90' }, enabled: false, min: '20.000000' });
  });

  test("is not outdated by its feed's moves", async () => {
    const { office, feed, shown } = await holding();
    await feed.publish(usdt('92'));
    expect((await save(office, shown, { margin: '1' })).status).toBe(200);
  });

  const hours = { timeZone: 'UTC', days: Array(7).fill({ opens: '09:00', closes: '18:00' }) };
  test.each<[string, string, object]>([
    ['office.changeSettings', 'office.settings', { openingHours: hours }],
    ['office.changeSettings', 'office.settings', { tiers: [] }],
    ['office.changeCurrency', 'office.currencies', { name: 'Renamed' }],
    ['office.changeBranch', 'office.branches', { address: 'Round the corner' }],
    ['office.setFeed', 'office.feeds', { pollSeconds: 77 }],
    ['office.changePromocode', 'office.promocodes', { totalCap: 77 }],
  ])('sent to %s is refused once %s has changed to %j', async (name, list, edit) => {
    const office = await openOffice();
    const manager: any = office.manager;
    const reply = await manager.call(list);
    const shown = [reply.results ?? reply].flat()[0];
    const whole = name === 'office.changeSettings' ? {} : shown;
    const send = (edits: object) =>
      manager.send(name, { params: { id: shown.id, code: shown.code }, body: { ...whole, ...edits, shown } });
    const former = Object.fromEntries(Object.keys(edit).map((key) => [key, shown[key]]));

    expect((await send(edit)).status).toBe(200);
    const [entry] = (await manager.call('office.audit')).results;
    expect(entry.details.before).toEqual(former);
    expect((await send(former)).body).toMatchObject({ code: 'changed_meanwhile', current: edit });
  });

  test('of some settings is not outdated by a change to others', async () => {
    const { manager } = await openOffice();
    const shown = await manager.call('office.settings');
    await manager.call('office.changeSettings', { body: { name: 'New' } });
    const saved = await manager.call('office.changeSettings', { body: { rateJumpPercent: '5', shown } });
    expect(saved).toMatchObject({ name: 'New', rateJumpPercent: '5' });
  });
});

test('a confirmation covers only the warnings that were shown', async () => {
  const office = await openOffice();
  const shown = await read(office);
  const rate = { in: '1', out: '80' };
  const first = (await save(office, shown, { rate })).body;
  expect(first.guards).toMatchObject([{ guard: 'jump' }]);
  await change(office, RUB_USDT, { rate: { in: '60', out: '1' }, confirm: true });

  const second = (await save(office, shown, { rate, confirm: true, warned: first.warned })).body;
  expect(second.guards).toMatchObject([{ guard: 'jump' }, { guard: 'round_trip' }]);
  expect((await save(office, shown, { rate, confirm: true, warned: second.warned })).status).toBe(200);
});

test.each([
  ['margin', '60', '1.5'],
  ['fee', '900000000', '30.00'],
])(
  'a %s of %s is asked about once, except by a program that does not know of it',
  async (guard, value, old) => {
    const office = await openOffice();
    const shown = await read(office);
    const { body } = await save(office, shown, { [guard]: value });
    expect(body).toMatchObject({ code: 'confirm_required', guards: [{ guard }] });

    expect((await change(office, USDT_RUB, { [guard]: value })).status).toBe(200);
    expect((await lastEntry(office, 'direction:USDTTRC20/SBERRUB'))['before']).toEqual({ [guard]: old });
    expect((await save(office, await read(office), { min: '20' })).status).toBe(200);
  },
);

test("a sheet's odd margin is asked about, and each row's old and new values are audited", async () => {
  const office = await openOffice();
  const file = Buffer.from('From,To,Out,Margin\nUSDTTRC20,SBERRUB,91,\nBTC,SBERRUB,,60');
  const { digest, guarded } = await office.manager.call('office.previewRateSheet', { file });
  const query = { digest, warned: digest };
  const refusal = await office.manager.refusal('office.applyRateSheet', { file, query });
  expect([guarded, refusal.code]).toEqual([1, 'confirm_required']);

  await office.manager.call('office.applyRateSheet', { file, query: { ...query, confirm: 'true' } });
  expect(await lastEntry(office, 'direction:USDTTRC20/SBERRUB')).toMatchObject({
    rate: { out: '91' },
    before: { rate: { out: '92.50' } },
  });
  expect(await lastEntry(office, 'direction:BTC/SBERRUB')).toMatchObject({
    margin: '60',
    overruled: ['margin'],
  });
});
