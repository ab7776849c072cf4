import { expect, test } from 'vitest';
import { isPermission, may, staffRole, type Post } from '#shared/accounts/permissions';
import type { Call } from '#shared/api/call';
import { calls, type CallName } from '#shared/api/table';
import { plausibleRequests } from '../bad-input/requests';
import { SECOND_BRANCH } from '../desk/support';
import { openShift, newClaimOf, place, receive } from '../support/claims';
import type { Client } from '../support/client';
import { png } from '../support/documents';
import { openOffice, type TestOffice } from '../support/office';
import { hire } from './support';

const table = Object.entries(calls) as [CallName, Call][];

test('every call turns away those whom its access rule leaves out, whatever their role and branches', async () => {
  const office = await openOffice();
  const { guest, customer } = office;
  const forged = guest.with({ authorization: 'Bearer forged' });
  const people: { client: Client; post: Post }[] = [
    { client: customer, post: { staff: null, branchIds: [] } },
  ];
  for (const staff of staffRole.options) {
    for (const branchIds of [[], [1]])
      people.push({ client: await hire(office, staff, branchIds), post: { staff, branchIds } });
  }

  for (const [name, { access, method, kind, heavy }] of table) {
    if (access === 'public') continue;
    expect((await forged.refusal(name)).code, name).toBe('token_not_valid');
    if (access === 'visitor') continue;
    expect(await guest.refusal(name), name).toMatchObject({ status: 401, code: 'not_authenticated' });
    if (access === 'owner') continue;
    const allowed = people.filter(({ post }) => access === 'user' || may(post, access));
    for (const { client, post } of people.filter((person) => !allowed.includes(person)))
      expect((await client.refusal(name)).code, `${name} by ${JSON.stringify(post)}`).toBe('forbidden');
    if (method !== 'GET' || kind === 'events') continue;
    for (const { client } of heavy ? allowed.slice(0, 1) : allowed)
      expect([200, 400, 404, 409], name).toContain((await client.send(name)).status);
  }
});

/** One of each thing that the first branch can have, each with the id 1 or a known one. */
async function fillFirstBranch(office: TestOffice) {
  const { cashier, manager, customer } = office;
  const shift = await openShift(cashier);
  const sale = await newClaimOf(cashier, { from: 'CASHUSD', to: 'CASHRUB', give: '100' });
  const deal = await cashier.call('desk.deal', { body: sale });
  const other = await openShift(manager, 1);
  const dollars = { currency: 'CASHUSD', amount: '100' };
  await cashier.call('desk.moveCash', {
    body: { kind: 'transfer', inTransit: true, toTillId: other.till.id, ...dollars },
  });
  const stray = await cashier.call('desk.recordUnmatched', { body: dollars });
  await manager.call('office.changeSettings', { body: { checkClaimFrom: '1000' } });
  const claim = await place(customer, { to: 'CASHUSD', give: '1000', payout: undefined });
  await receive(office, claim);
  await customer.call('verification.upload', { ...claim, query: { name: 'id.png' }, file: png });
  const flag = { cause: 'split', branchId: 1, total: 2n, threshold: 1n, raisedAt: office.now } as const;
  await office.service.transact(({ db }) => db.insertInto('flags').values(flag).execute());
  const day = office.now.slice(0, 10);
  return {
    id: [...new Set([1, shift.id, deal.id, stray.id])],
    uuid: [claim.uuid],
    number: [claim.number],
    claimNumber: [claim.number],
    branchId: [1],
    tillId: [shift.till.id],
    from: [day, 'CASHUSD'],
    to: [day, 'CASHRUB'],
    currency: ['CASHUSD'],
    code: ['CASHUSD'],
    madeAt: [office.now],
    arrivedAt: [office.now],
  };
}

/** What their paths name has no branch of its own. Payments and requests for approval have, which `branches.test.ts` tries. */
const OFFICE_WIDE = /\/(chats|payments|customers|currencies|bulletins|approval-requests)\/\{/;

test("no call lets tied staff at another branch's till, shift, deal, transit, vault or claim", async () => {
  const office = await openOffice();
  const samples = await fillFirstBranch(office);
  const branchIds = [(await office.manager.call('office.addBranch', { body: SECOND_BRANCH })).id];
  const outsider = await hire(office, 'manager', branchIds);

  const letThrough: string[] = [];
  for (const [name, call] of table) {
    if (!isPermission(call.access) || !may({ staff: 'manager', branchIds }, call.access)) continue;
    if (!call.params || OFFICE_WIDE.test(call.path)) continue;
    const codes = new Set<string>();
    for (const input of plausibleRequests(call, samples)) {
      const { status, body } = await outsider.send(name, input);
      codes.add(status < 400 ? 'done' : body.code);
    }
    if (!codes.has('other_branch') || codes.has('done')) letThrough.push(`${name}: ${[...codes].join()}`);
  }
  expect(letThrough).toEqual([]);
});
