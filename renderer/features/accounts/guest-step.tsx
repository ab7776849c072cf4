import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useRoot, type Root } from '../../stores/root';
import { Notice } from '../../ui/notice';
import { t } from './texts';

/** Signing up and restoring are open to anyone, but their next pages are for guests. */
export async function goOnAsGuest({ session, navigate }: Root, path: string): Promise<void> {
  if (session.signedIn) await session.logout();
  await navigate(path);
}

export const SignOutWarning = observer(function SignOutWarning(): ReactNode {
  const { user } = useRoot().session;
  return user && <Notice>{t.willSignOut(user.email)}</Notice>;
});
