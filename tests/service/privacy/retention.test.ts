import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { DAY_SECONDS } from '#server/clock';
import { jobs } from '#server/wiring/jobs';
import { payOut, place, receive } from '../support/claims';
import { contentsOf } from '../support/contents';
import { pdf, png } from '../support/documents';
import { openOffice } from '../support/office';

test('documents, receipts and chats go after their time, but not for an open claim or by a clock that jumped', async () => {
  const office = await openOffice();
  const { manager, cashier, guest } = office;
  await manager.call('office.changeSettings', { body: { checkClaimFrom: '1' } });
  async function checkedClaim() {
    const claim = await place(guest);
    const { owner, params } = claim;
    await owner.call('claims.sendSlip', { params, query: { name: 'receipt.pdf' }, file: pdf });
    await receive(office, claim);
    await owner.call('verification.upload', { params, query: { name: 'id.png' }, file: png });
    const talker = owner.with({ 'x-chat-secret': randomBytes(32).toString('base64url') });
    await talker.call('chat.sendAboutClaim', { params, body: { text: 'Anyone there?' } });
    return { ...claim, talker };
  }
  const [ended, open] = [await checkedClaim(), await checkedClaim()];
  await cashier.call('desk.approveCheck', { params: ended.params, body: {} });
  await payOut(office, ended);

  async function keptAfter(days: number) {
    office.pass(days * DAY_SECONDS);
    await jobs['old documents and chats'].run(office.service);
    await jobs['old documents and chats'].run(office.service);
    const { documentContents, paymentSlips, messages } = await contentsOf(office.service.database);
    return [documentContents, paymentSlips, messages!.filter((row) => row.includes('Anyone there'))].map(
      (rows) => rows!.length,
    );
  }
  expect(await keptAfter(4)).toEqual([2, 2, 2]);

  const none = { documents: 0, slips: 0, chats: 0 };
  const short = { documentDays: 3, chatDays: 3 };
  expect(await manager.call('office.previewRetention', { query: short })).toMatchObject({
    documents: 1,
    slips: 1,
    // The demo has one of its own.
    chats: 2,
  });
  const unseen = await manager.refusal('office.setRetention', { body: { ...short, agreed: none } });
  expect(unseen.code).toBe('preview_outdated');
  await manager.call('office.setRetention', { body: { documentDays: 6, chatDays: 9, agreed: none } });

  expect(await keptAfter(300)).toEqual([2, 2, 2]);
  expect((await manager.call('office.retention')).pausedSince).not.toBeNull();
  const { bulletins } = await contentsOf(office.service.database);
  expect(bulletins!.filter((row) => row.includes('is paused'))).toHaveLength(1);
  expect(await keptAfter(-300)).toEqual([2, 2, 2]);

  expect(await keptAfter(3)).toEqual([1, 1, 2]);
  expect(await keptAfter(3)).toEqual([1, 1, 1]);
  expect((await open.talker.call('chat.messages', {})).count).toBe(1);
  expect(await cashier.call('desk.chats', { query: { status: 'closed' } })).toEqual({
    count: 0,
    results: [],
  });
  await ended.talker.call('chat.send', { body: { text: 'Again' } });
  expect((await ended.talker.call('chat.messages', {})).count).toBe(1);
});
