import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { LinkButton } from '../../ui/button';

/** Nobody wants to come back to these. From them each goes on to their own home, which for staff is the desk. */
const PASSED_THROUGH = /^\/(register|forget|verify\/.*)?$/;

/** Leads to the login page, and from there back to the page that it stands on. */
export const SignInButton = observer(function SignInButton(): ReactNode {
  const { session } = useRoot();
  const remember = (): void =>
    PASSED_THROUGH.test(window.location.pathname) ? session.forgetWantedPath() : session.rememberPath();
  return (
    <LinkButton to="/login" onClick={remember}>
      {common.signIn}
    </LinkButton>
  );
});
