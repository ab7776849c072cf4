import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useRoot, type Root } from '../../stores/root';
import { Notice } from '../../ui/notice';
import { t } from './texts';

/**
 * A signed-in person may register or reset a password, but the next page is for guests, so they are signed
 * out first.
 */
export async function continueAsGuest({ session, navigate }: Root, path: string): Promise<void> {
  if (session.signedIn) await session.logout();
  await navigate(path);
}

export const SignOutWarning = observer(function SignOutWarning(): ReactNode {
  const { user } = useRoot().session;
  return user && <Notice>{t.willSignOut(user.email)}</Notice>;
});
