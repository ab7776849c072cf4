import { z } from 'zod';
import { newPassword } from '../accounts/calls';
import { staffRole } from '../accounts/permissions';
import { defineCalls } from '../api/call';
import {
  decimal,
  email,
  empty,
  id,
  idParam,
  line,
  pageOf,
  pageQuery,
  saying,
  shown,
  time,
} from '../api/fields';

const person = z.object({
  id,
  email: z.string(),
  activated: z.boolean(),
  /** Released apps know these two alone, so an accountant has null here. */
  staff: staffRole.exclude(['accountant']).nullable(),
  /** An older service leaves these two out. */
  role: staffRole.nullish(),
  branchIds: z.array(id).optional(),
  /** What papers call a member of staff. */
  name: z.string().nullish(),
  createdAt: time,
});
export type Person = z.infer<typeof person>;

const customer = person.extend({
  /** How many claims were completed, and their worth in the base currency. */
  completed: z.int(),
  turnover: decimal,
});
export type Customer = z.infer<typeof customer>;

const staffName = line(60)
  .min(1)
  .refine(
    (name) => !name.includes('@'),
    saying(
      'Нужно имя, а не адрес почты: оно печатается в чеках',
      'Give a name, not an address: it is printed on receipts',
    ),
  );

/** The branches that a person is tied to. With none named, they work in all. */
const branchIds = z.array(id).max(500);

/** `password` is for a person with no account, or with one whose address is not confirmed. */
const newStaff = z.object({
  email,
  staff: staffRole,
  branchIds: branchIds.optional(),
  name: staffName.optional(),
  password: newPassword.optional(),
});
export type NewStaff = z.infer<typeof newStaff>;

/** What is left out stays as it is. */
const staffChange = z.object({
  staff: staffRole.nullable(),
  branchIds: branchIds.optional(),
  name: staffName.nullish(),
  shown,
});
export type StaffChange = z.infer<typeof staffChange>;

const params = z.object({ id: idParam });

export const peopleCalls = defineCalls({
  'office.customers': {
    method: 'GET',
    path: '/office/customers/',
    summary: 'The accounts; `search` is any part of an e-mail address',
    access: 'read-customers',
    query: pageQuery.extend({ search: line(254).toLowerCase().optional() }),
    reply: pageOf(customer),
  },
  'office.staff': {
    method: 'GET',
    path: '/office/staff/',
    summary: 'The staff, with their roles and branches',
    access: 'manage-staff',
    reply: z.array(person),
  },
  'office.addStaff': {
    method: 'POST',
    path: '/office/staff/',
    summary: 'Give a person a staff right, making their account if need be',
    access: 'manage-staff',
    status: 201,
    body: newStaff,
    reply: person.extend({ staff: staffRole.nullable() }),
  },
  'office.changeStaff': {
    method: 'PATCH',
    path: '/office/staff/{id}/',
    summary:
      'Change a role, branches and name, or dismiss with null; the last manager of the whole office is 409 last_manager',
    access: 'manage-staff',
    params,
    body: staffChange,
    reply: person,
  },
  'office.nameStaff': {
    method: 'PUT',
    path: '/office/staff/{id}/name/',
    summary: 'Set the name that papers print for a member of staff; with null they print their number',
    access: 'manage-staff',
    params,
    body: z.object({ name: staffName.nullable(), shown }),
    reply: person,
  },
  'office.setStaffPassword': {
    method: 'PUT',
    path: '/office/staff/{id}/password/',
    summary: "Replace a colleague's lost password, ending their logins",
    access: 'manage-staff',
    params,
    body: z.object({ password: newPassword }),
    reply: empty,
  },
});
