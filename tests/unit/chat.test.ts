import { expect, test } from 'vitest';
import type { Message } from '#shared/chat/calls';
import { slotAt } from '#shared/chat/rules';
import { PAGE_SIZE, Thread } from '../../renderer/features/chat/thread';

test.each([
  ['/', 'main'],
  ['/claim', 'main'],
  ['/claim/0b0e8c1e-52a5-4c0e-9d55-6f1f4a1f7c11', 'main'],
  ['/claim/success', 'alternative'],
  ['/claim/fail', 'alternative'],
  ['/cash', 'cash'],
  ['/Cash/', 'cash'],
  ['/news/cash', 'alternative'],
  ['/claims', 'alternative'],
])('%s has the %s chat', (path, slot) => {
  expect(slotAt(path)).toBe(slot);
});

test.each([0, 1, PAGE_SIZE, PAGE_SIZE + 1, 3 * PAGE_SIZE])(
  'a thread has no gap and no double when %i messages come between two readings',
  async (arriving) => {
    const stored: Message[] = [];
    const add = (count: number) => {
      for (let n = 0; n < count; n += 1) {
        stored.unshift({ id: stored.length + 1, side: 'staff', text: '', at: '', claimNumber: null });
      }
    };
    const thread = new Thread(async ({ page, size }) => ({
      count: stored.length,
      results: stored.slice((page - 1) * size, page * size),
    }));
    add(130);
    await thread.start();
    await thread.readEarlier();
    add(arriving);
    await thread.start();
    for (let presses = 0; thread.hasEarlier && presses < 10; presses += 1) await thread.readEarlier();
    expect(thread.messages).toEqual(stored.toReversed());
  },
);
