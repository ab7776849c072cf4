import type { StaffRole } from '#shared/accounts/permissions';
import type { TestOffice } from '../support/office';

const password = 'told in person';

/** Adds a member of staff, and signs them in. */
export async function hire(office: TestOffice, staff: StaffRole, branchIds: number[] = []) {
  const email = `${[staff, ...branchIds].join('-')}@example.org`;
  const { id } = await office.manager.call('office.addStaff', {
    body: { email, staff, branchIds, password },
  });
  return Object.assign(await office.signIn(email, password), { id, email, password });
}
