import { expect, test } from 'vitest';
import { PASSWORD, signUp } from '../support/accounts';
import { complete, place } from '../support/claims';
import type { Client } from '../support/client';
import { openOffice } from '../support/office';

const paramsOf = async (client: Client) => ({ id: (await client.call('users.me')).id });

test('customers are found by any part of the address, with what they have completed', async () => {
  const office = await openOffice();
  const { client } = await signUp(office, 'anna_k@example.org');
  await signUp(office, 'annaxk@example.org');
  await complete(office, client, { from: 'SBERRUB', to: 'USDTTRC20', give: '10000' });
  await place(client);

  const find = async (search: string) =>
    (await office.manager.call('office.customers', { query: { search } })).results;
  expect(await find(' NNA_K ')).toMatchObject([
    { email: 'anna_k@example.org', activated: false, completed: 1, turnover: '10000.00' },
  ]);
  expect(await find('@example.org')).toMatchObject([{ completed: 0, turnover: '0.00' }, { completed: 1 }]);
  expect(await find('%')).toEqual([]);
  expect(JSON.stringify(await find('anna'))).not.toContain('argon2');
});

test('a cashier is added with no mail server, and works at once', async () => {
  const office = await openOffice();
  const body = { email: 'New.Cashier@example.com', staff: 'cashier' } as const;
  expect((await office.manager.refusal('office.addStaff', { body })).fields).toHaveProperty('password');
  const added = await office.manager.call('office.addStaff', { body: { ...body, password: PASSWORD } });
  expect(added).toEqual({
    id: added.id,
    email: 'new.cashier@example.com',
    name: null,
    staff: 'cashier',
    role: 'cashier',
    branchIds: [],
    activated: true,
    createdAt: office.now,
  });
  expect(await office.manager.call('office.staff')).toContainEqual(added);

  const cashier = await office.signIn(body.email, PASSWORD);
  await cashier.call('desk.tills');
  expect((await cashier.refusal('office.staff')).status).toBe(403);
  expect((await office.manager.refusal('office.addStaff', { body })).fields).toHaveProperty('email');
});

test('a confirmed customer joins the staff with their own password', async () => {
  const office = await openOffice();
  const body = { email: 'customer@example.com', staff: 'cashier' } as const;
  const overriding = await office.manager.refusal('office.addStaff', {
    body: { ...body, password: PASSWORD },
  });
  expect(overriding.fields).toHaveProperty('password');
  await office.manager.call('office.addStaff', { body });
  await office.customer.call('desk.tills');
});

test("whoever signed up with a future cashier's address does not reach the desk", async () => {
  const office = await openOffice();
  const { email, client: squatter } = await signUp(office);
  const body = { email, staff: 'cashier' } as const;
  expect((await office.manager.refusal('office.addStaff', { body })).fields).toHaveProperty('password');
  await office.manager.call('office.addStaff', { body: { ...body, password: 'told in person' } });

  expect((await squatter.refusal('desk.tills')).status).toBe(401);
  await expect(office.signIn(email, PASSWORD)).rejects.toThrow('401');
  await (await office.signIn(email, 'told in person')).call('desk.tills');
});

test("taking a right away holds from the next request, and ends the person's event stream", async () => {
  const office = await openOffice();
  const stream = await fetch(office.cashier.urlOf('service.events'), { headers: office.cashier.headers });
  await office.manager.call('office.changeStaff', {
    params: await paramsOf(office.cashier),
    body: { staff: null },
  });

  expect(await office.cashier.refusal('desk.tills')).toMatchObject({ status: 403, code: 'forbidden' });
  expect(await stream.text()).toContain('"topic":"access"');
  expect((await office.cashier.call('users.me')).staff).toBeNull();
});

test('the last manager cannot be removed, even when two step down at once', async () => {
  const office = await openOffice();
  const stepDown = async (client: Client, staff: 'cashier' | null) =>
    client.send('office.changeStaff', { params: await paramsOf(client), body: { staff } });
  for (const staff of [null, 'cashier'] as const) {
    expect(await stepDown(office.manager, staff)).toMatchObject({
      status: 409,
      body: { code: 'last_manager' },
    });
  }

  await office.manager.call('office.changeStaff', {
    params: await paramsOf(office.cashier),
    body: { staff: 'manager' },
  });
  const answers = await Promise.all([stepDown(office.manager, null), stepDown(office.cashier, null)]);
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
});

test("a manager replaces a colleague's lost password, but not a customer's or their own", async () => {
  const office = await openOffice();
  const body = { password: PASSWORD };
  const statuses = [];
  for (const client of [office.customer, office.manager, office.cashier]) {
    statuses.push(
      (await office.manager.send('office.setStaffPassword', { params: await paramsOf(client), body })).status,
    );
  }
  expect(statuses).toEqual([404, 403, 200]);
  expect((await office.cashier.refusal('desk.tills')).status).toBe(401);
  await office.signIn('cashier@example.com', PASSWORD);
});
