import { expect, test } from 'vitest';
import { viewOf } from '#server/office/service';
import { basisOf, readingsOf } from '#server/rates/sheet/basis';
import { openOffice } from '../support/office';

/** Set in this order. A sheet overwrites whole rows, so a column that its basis overlooks would undo a colleague's change. */
const changes = {
  baseIn: '7',
  baseOut: '7',
  margin: '7',
  tiers: '[{"from":"7","margin":"1"}]',
  fee: 7n,
  min: 7n,
  max: 77n,
  enabled: false,
  ttlSeconds: 777,
  followsMarket: false,
  onPriceList: true,
  source: '{"feed":"spot"}',
  freshUntil: '2026-07-07T07:07:07.000Z',
  pause: 'jump',
  heldRate: '{"in":"1","out":"7"}',
};
const UNWATCHED = ['from', 'to', 'fetchedAt', 'updatedAt'];

test('a prepared sheet notices a change in any column of its directions', async () => {
  const { service } = await openOffice();
  const state = async () => {
    const view = await viewOf(service);
    return [await basisOf(view, ['BTC/SBERRUB']), await readingsOf(view.db)];
  };
  const row = await service.database.reader.selectFrom('directions').selectAll().executeTakeFirstOrThrow();
  expect(Object.keys(row).sort()).toEqual([...Object.keys(changes), ...UNWATCHED].sort());

  for (const [column, value] of Object.entries(changes)) {
    const before = await state();
    await service.transact(({ db }) =>
      db
        .updateTable('directions')
        .set({ [column]: value })
        .where('from', '=', 'BTC')
        .where('to', '=', 'SBERRUB')
        .execute(),
    );
    expect(await state(), column).not.toEqual(before);
  }
});
