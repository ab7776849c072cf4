import { sql } from 'kysely';
import { may, type Permission, type Post, type StaffRole } from '#shared/accounts/permissions';
import type { CallReply } from '#shared/api/table';
import type { NewStaff, Person, StaffChange } from '#shared/people/calls';
import {
  activate,
  createAccount,
  findAccount,
  hasManager,
  setPassword,
  tellOfNewManager,
  type UserRow,
} from '../accounts/accounts';
import { removeFactor } from '../accounts/second-factor';
import { audit } from '../audit/audit';
import { requireShown } from '../office/shown';
import type { Tx, View } from '../office/transact';
import { conflict, invalid, notFound } from '../refusal';
import { requireWorkWithin } from './work-in-hand';

export const personColumns = [
  'id',
  'email',
  'activated',
  sql<Person['staff']>`nullif(staff, 'accountant')`.as('staff'),
  'staff as role',
  'branchIds',
  'staffName as name',
  'createdAt',
] as const;

type Colleague = Person & { role: StaffRole | null; branchIds: number[] };

export async function findStaff({ db }: View, id: number): Promise<Colleague> {
  const person = await db.selectFrom('users').select(personColumns).where('id', '=', id).executeTakeFirst();
  if (!person?.role) throw notFound({ ru: 'Такого сотрудника нет', en: 'There is no such staff member' });
  return person;
}

function postOf({ office }: View, staff: StaffRole | null, wanted: readonly number[]): Post {
  if (wanted.some((id) => !office.branches.some((branch) => branch.id === id)))
    throw invalid('branchIds', { ru: 'Такого отделения нет', en: 'There is no such branch' });
  return { staff, branchIds: staff ? [...new Set(wanted)].toSorted((a, b) => a - b) : [] };
}

function branchNames({ office }: View, { branchIds }: Post): string | undefined {
  const own = office.branches.filter(({ id }) => branchIds.includes(id));
  return own.map(({ name }) => name).join(', ') || undefined;
}

async function setPost(
  tx: Tx,
  person: Pick<UserRow, 'id' | 'email'> & Post,
  post: Post,
  actorId: number,
): Promise<void> {
  const { id, email } = person;
  // Someone who must go at once is dismissed whatever they hold, and a manager finishes their work.
  if (post.staff) await requireWorkWithin(tx, person, post);
  const columns = { staff: post.staff, branchIds: JSON.stringify(post.branchIds) };
  await tx.db.updateTable('users').set(columns).where('id', '=', id).execute();
  if (!(await hasManager(tx))) {
    throw conflict('last_manager', {
      ru: 'Это последний управляющий всем обменником. Сначала назначьте другого.',
      en: 'This is the last manager of the whole office. Appoint another first.',
    });
  }
  const details = {
    email,
    was: person.staff,
    staff: post.staff,
    formerBranches: branchNames(tx, person),
    staffBranches: branchNames(tx, post),
  };
  await audit(tx, { actorId, action: 'staff.right_set', subject: `user:${id}`, details });
  const gains = (permission: Permission): boolean => may(post, permission) && !may(person, permission);
  if (gains('approve') || gains('manage-staff')) await tellOfNewManager(tx, id, actorId);
  tx.notify({ topic: 'access', to: [`user:${id}`] });
}

export async function changeStaff(
  tx: Tx,
  id: number,
  { staff, branchIds, name, shown }: StaffChange,
  actorId: number,
): Promise<Person> {
  const person = await findStaff(tx, id);
  requireShown(shown, person, ['role', 'branchIds', 'name']);
  const post = postOf(tx, staff, branchIds ?? person.branchIds);
  await setPost(tx, { ...person, staff: person.role }, post, actorId);
  if (name !== undefined && name !== person.name) await setName(tx, person, name, actorId);
  return tx.db.selectFrom('users').select(personColumns).where('id', '=', id).executeTakeFirstOrThrow();
}

export async function setName(tx: Tx, person: Person, name: string | null, actorId: number): Promise<Person> {
  await tx.db.updateTable('users').set({ staffName: name }).where('id', '=', person.id).execute();
  await audit(tx, {
    actorId,
    action: 'staff.named',
    subject: `user:${person.id}`,
    details: { email: person.email, staffName: name },
    before: { email: person.email, staffName: person.name },
  });
  return { ...person, name };
}

async function accountFor(
  tx: Tx,
  email: string,
  passwordHash: string | undefined,
  actorId: number,
): Promise<UserRow> {
  const account = await findAccount(tx, email);
  if (account?.staff)
    throw invalid('email', { ru: 'Этот человек уже сотрудник', en: 'This person is already on the staff' });
  if (account?.activated) {
    if (!passwordHash) return account;
    throw invalid('password', {
      ru: 'У этого человека уже есть учётная запись и свой пароль. Оставьте поле пустым.',
      en: 'This person already has an account with their own password. Leave the field empty.',
    });
  }
  if (!passwordHash) {
    throw invalid('password', {
      ru: 'Подтверждённой учётной записи с этой почтой нет. Задайте пароль.',
      en: 'No confirmed account has this address. Set a password.',
    });
  }
  if (!account) return createAccount(tx, { email, passwordHash, activated: true, staff: null });
  // Anyone could have signed up with an unconfirmed address, so its old password and second factor must not reach the desk.
  await setPassword(tx, account.id, passwordHash, { actorId });
  await removeFactor(tx, account.id, actorId);
  await activate(tx, account.id);
  return account;
}

/** Needs no mail: the manager tells the person their first password. */
export async function addStaff(
  tx: Tx,
  { email, staff, branchIds = [], name }: NewStaff,
  passwordHash: string | undefined,
  actorId: number,
): Promise<CallReply<'office.addStaff'>> {
  const account = await accountFor(tx, email, passwordHash, actorId);
  await setPost(tx, account, postOf(tx, staff, branchIds), actorId);
  const person = await findStaff(tx, account.id);
  return { ...(name ? await setName(tx, person, name, actorId) : person), staff };
}
