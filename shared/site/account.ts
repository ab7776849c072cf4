import type { CallReply } from '../api/table';
import type { SessionUser } from '../bridge/state';

/** The site signs in customers alone. */
export function customerOf({ id, email: { email }, activated }: CallReply<'users.me'>): SessionUser {
  return { id, email, activated, staff: null, permissions: [], branchIds: [] };
}
