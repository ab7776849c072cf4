import { beforeEach, describe, expect, test, vi } from 'vitest';
import { call, onStale } from '../../renderer/data/client';
import { FormState } from '../../renderer/data/form-state';
import { Query } from '../../renderer/data/query';
import { callsForCashier } from '../../renderer/features/queue/queue-bell';
import { Clock } from '../../renderer/stores/clock';
import { stubWindow } from './support/window';

let bridge: ReturnType<typeof stubWindow>;
beforeEach(() => void (bridge = stubWindow()));

describe('a query', () => {
  const started = () => {
    const query = new Query();
    void query.load(() => call('calculator.tech'));
    return query;
  };

  test('shows the answer to the newest call, whichever comes last', async () => {
    const query = started();
    void query.load(() => call('calculator.reserves'));
    await bridge.asked[1]!.answer('new');
    await bridge.asked[0]!.answer('old');
    expect(query.data).toBe('new');
  });

  test('answers a burst of changes with one more read', async () => {
    const query = started();
    for (let change = 0; change < 20; change++) query.refresh();
    await bridge.asked[0]!.answer(1);
    await bridge.asked[1]!.answer(2);
    expect([bridge.asked.length, query.data]).toEqual([2, 2]);
  });

  test('keeps its data when a refresh fails', async () => {
    const query = started();
    await bridge.asked[0]!.answer('rows');
    query.refresh();
    await bridge.asked[1]!.refuse({ status: 0, code: 'offline' });
    expect([query.data, query.error?.offline]).toEqual(['rows', true]);
  });

  test("never puts a read that began earlier over a command's answer", async () => {
    const query = started();
    query.set('paid');
    await bridge.asked[0]!.answer('unpaid');
    expect(query.data).toBe('paid');
  });

  test('is stale after a reconnect, or a change of its own topic and key', () => {
    const stale = vi.fn();
    onStale({ topics: ['claim'], key: 'a' }, stale);
    bridge.live({ type: 'changed', topic: 'claim', key: 'b' });
    bridge.live({ type: 'changed', topic: 'chat' });
    expect(stale).not.toHaveBeenCalled();
    bridge.live({ type: 'changed', topic: 'claim', key: 'a' });
    bridge.live({ type: 'hello', now: '2026-03-08T10:00:00Z' });
    expect(stale).toHaveBeenCalledTimes(2);
  });
});

describe('a form', () => {
  const formWith = (account: string) => {
    const form = new FormState({
      initial: { account },
      required: ['account'],
      submit: () => call('calculator.tech'),
    });
    form.field('account', 'payout.account');
    return form;
  };

  test('sends nothing while a required field is blank', async () => {
    const form = formWith('  ');
    expect(await form.submit()).toBe(false);
    expect([bridge.asked.length, form.field('account').error]).toEqual([0, 'Заполните это поле']);
  });

  test('is sent once on a double press', () => {
    const form = formWith('1');
    void form.submit();
    void form.submit();
    expect(bridge.asked).toHaveLength(1);
  });

  test("puts the service's message by its field until the field is changed", async () => {
    const form = formWith('1');
    void form.submit();
    await bridge.asked[0]!.refuse({ fields: { 'payout.account': ['Too short'] } });
    expect([form.field('account').error, form.error, form.values.account]).toEqual([
      'Too short',
      undefined,
      '1',
    ]);
    form.set('account', '12');
    expect(form.field('account').error).toBeUndefined();
  });

  test('shows a message whose field is not on the screen above the form', async () => {
    const form = formWith('1');
    void form.submit();
    await bridge.asked[0]!.refuse({ fields: { branchId: ['Choose a branch'] } });
    expect(form.error).toContain('Choose a branch');
  });
});

test("the clock tells the service's time on a computer that is hours wrong", () => {
  const clock = new Clock();
  const serviceTime = Date.now() + 5 * 3_600_000;
  clock.sync(new Date(serviceTime).toISOString());
  expect(Math.abs(clock.now - serviceTime)).toBeLessThan(60_000);
});

test('the queue rings for a new claim or a reported payment, and for nothing that staff did', () => {
  const waiting = { number: 7, status: 'awaiting_payment' } as const;
  expect(callsForCashier([], [waiting])).toBe(true);
  expect(callsForCashier([waiting], [{ ...waiting, status: 'paid_reported' }])).toBe(true);
  expect(callsForCashier([waiting], [{ ...waiting, status: 'received' }])).toBe(false);
  expect(callsForCashier([waiting], [])).toBe(false);
});
