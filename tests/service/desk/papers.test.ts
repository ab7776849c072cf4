import { describe, expect, test } from 'vitest';
import type { Client } from '../support/client';
import { countsOf, deal, openDesk, START } from './support';

const letterhead = {
  legalName: 'ООО «Обмен»',
  taxNumber: '7700000000',
  receiptHeader: 'Лицензия 1\nЕжедневно',
  receiptFooter: 'Спасибо!',
};

function print(client: Client, { id }: { id: number }) {
  return client.call('desk.printDocument', { params: { id } });
}

async function namedDesk() {
  const desk = await openDesk();
  const { shift } = await desk.cashier.call('desk.report', { params: desk.params });
  const staff = { id: shift.cashier.id };
  const rename = (name: string | null) =>
    desk.manager.call('office.nameStaff', { params: staff, body: { name } });
  await desk.manager.call('office.changeSettings', { body: letterhead });
  await rename('Кассир А.');
  return { ...desk, staff, rename };
}

describe('a paper', () => {
  test("has the letterhead and the cashier's name, while the API keeps the address", async () => {
    const { cashier } = await namedDesk();
    expect((await deal(cashier)).receipt).toMatchObject({
      letterhead,
      staff: 'cashier@example.com',
      onPaper: { staff: 'Кассир А.' },
    });
  });

  test('has no login address, also for staff with no name and within a note', async () => {
    const { cashier, manager, params } = await openDesk();
    const { shift } = await cashier.call('desk.report', { params });
    const { id } = await deal(cashier);
    await manager.call('desk.reverseDeal', {
      params: { id },
      body: { reason: 'Asked by Manager@example.com.' },
    });
    await cashier.call('desk.moveCash', {
      body: { kind: 'collection', currency: 'CASHEUR', amount: '50', party: 'manager@example.com' },
    });
    const { results } = await cashier.call('desk.register', { query: { from: shift.day, to: shift.day } });
    expect(results.slice(0, 3).map(({ kind }) => kind)).toEqual(['collection', 'reversal', 'deal']);
    expect(JSON.stringify(results.map(({ onPaper }) => onPaper))).not.toContain('@');
    expect(results[2]!.onPaper!.staff).toBe(`№\u00a0${shift.cashier.id}`);
  });

  test('is copied as it was first printed, whatever was renamed since', async () => {
    const { cashier, manager, rename } = await namedDesk();
    const { receipt } = await deal(cashier);
    const original = await print(cashier, receipt);
    await manager.call('office.changeSettings', { body: { name: 'Другой', legalName: 'АО «Другой»' } });
    await rename('Кассир Б.');

    const { letterhead: head, onPaper } = original.document;
    for (const client of [cashier, manager])
      expect(await print(client, receipt)).toMatchObject({
        copy: true,
        document: { letterhead: head, onPaper },
      });
    expect((await print(cashier, (await deal(cashier)).receipt)).document).toMatchObject({
      letterhead: { legalName: 'АО «Другой»' },
      onPaper: { office: 'Другой', staff: 'Кассир Б.' },
    });
  });

  test('of a closed shift keeps its names and letterhead', async () => {
    const { cashier, manager, params, rename } = await namedDesk();
    const report = await cashier.call('desk.closeShift', { params, body: { counts: countsOf(START) } });
    expect(report).toMatchObject({ letterhead, closedBy: { name: 'Кассир А.' } });
    await manager.call('office.changeSettings', { body: { taxNumber: '1' } });
    await rename(null);
    expect(await cashier.call('desk.report', { params })).toEqual(report);
  });
});

test("a name for papers is the manager's to set, is no address, and is not saved over a colleague's change", async () => {
  const { cashier, manager, staff: params } = await namedDesk();
  const refusal = (client: Client, body: object) => client.refusal('office.nameStaff', { params, body });
  expect((await refusal(cashier, { name: 'Я' })).code).toBe('forbidden');
  expect((await refusal(manager, { name: 'cashier@example.com' })).fields).toHaveProperty('name');
  expect((await refusal(manager, { name: 'В.', shown: { name: null } })).code).toBe('changed_meanwhile');
});
