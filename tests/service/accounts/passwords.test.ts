import { expect, test } from 'vitest';
import { lettersTo, newestCode, PASSWORD, signUp } from '../support/accounts';
import { openOffice, type TestOffice } from '../support/office';

const body = { password: 'a brand new one' };

async function askForCode(office: TestOffice, email: string) {
  await office.guest.call('users.restore', { body: { email: ` ${email.toUpperCase()} ` } });
  return { code: await newestCode(office, email) };
}

test('a restored password ends every login and every other code, and confirms the address', async () => {
  const office = await openOffice();
  const { email, client } = await signUp(office);
  const [params, other] = [await askForCode(office, email), await askForCode(office, email)];
  await office.guest.call('users.resetPassword', { params, body });

  expect(await client.refusal('users.me')).toMatchObject({ code: 'token_not_valid' });
  await expect(office.signIn(email, PASSWORD)).rejects.toThrow('401');
  expect((await (await office.signIn(email, body.password)).call('users.me')).activated).toBe(true);
  for (const spent of [params, other]) {
    expect(
      (await office.guest.refusal('users.resetPassword', { params: spent, body })).fields,
    ).toHaveProperty('code');
  }
  expect((await lettersTo(office, email))[0]?.subject).toBe('Your password was changed');
});

test('a person who used up their guesses signs in as soon as the password is restored', async () => {
  const office = await openOffice();
  const email = 'customer@example.com';
  for (let tried = 0; tried < 10; tried++)
    await office.guest.send('token.obtain', { body: { email, password: 'wrong' } });
  await expect(office.signIn(email)).rejects.toThrow('429');
  await office.guest.call('users.resetPassword', { params: await askForCode(office, email), body });
  await office.signIn(email, body.password);
});

test('a code used twice at once sets one password', async () => {
  const office = await openOffice();
  const params = await askForCode(office, 'customer@example.com');
  const answers = await Promise.all(
    [1, 2].map(() => office.guest.send('users.resetPassword', { params, body })),
  );
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 400]);
});

test('a code lasts an hour, outlives a refused password, and serves one purpose', async () => {
  const office = await openOffice();
  const { email } = await signUp(office);
  const activation = { code: await newestCode(office, email) };
  expect((await office.guest.refusal('users.resetPassword', { params: activation, body })).status).toBe(400);

  const old = await askForCode(office, email);
  office.pass(1);
  const params = await askForCode(office, email);
  office.pass(3599);
  expect((await office.guest.refusal('users.resetPassword', { params: old, body })).status).toBe(400);
  await office.guest.refusal('users.resetPassword', { params, body: { password: 'short' } });
  await office.guest.call('users.resetPassword', { params, body });
});

test('restoring answers and is limited alike, whether or not the account exists', async () => {
  const office = await openOffice();
  async function answersTo(email: string) {
    const answers = [];
    for (let asked = 0; asked < 6; asked++) {
      const answer = await office.guest.send('users.restore', { body: { email } });
      answers.push([answer.status, answer.body]);
    }
    return answers;
  }
  const known = await answersTo('cashier@example.com');
  expect(known.map(([status]) => status)).toEqual([200, 200, 200, 200, 200, 429]);
  expect(await answersTo('nobody@example.com')).toEqual(known);
  expect(await lettersTo(office, 'nobody@example.com')).toEqual([]);
});

test('a changed password keeps this login, and ends the others and any code for restoring', async () => {
  const office = await openOffice();
  const { email, client } = await signUp(office);
  const elsewhere = await office.signIn(email, PASSWORD);
  const params = await askForCode(office, email);
  await client.call('users.changePassword', { body: { ...body, currentPassword: PASSWORD } });

  await client.call('users.me');
  await office.signIn(email, body.password);
  expect(await elsewhere.refusal('users.me')).toMatchObject({ code: 'token_not_valid' });
  expect((await office.guest.refusal('users.resetPassword', { params, body })).status).toBe(400);
});

test('changing the password takes the current one, and guessing it is limited', async () => {
  const office = await openOffice();
  const guess = () =>
    office.customer.refusal('users.changePassword', { body: { ...body, currentPassword: 'wrong' } });
  for (let tried = 0; tried < 10; tried++) {
    expect(await guess()).toMatchObject({
      status: 401,
      code: 'invalid_credentials',
      fields: { currentPassword: [expect.any(String)] },
    });
  }
  expect(await guess()).toMatchObject({ status: 429 });
  await office.signIn('customer@example.com');
});
