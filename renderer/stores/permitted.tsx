import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Permission } from '#shared/accounts/permissions';
import { useRoot } from './root';

/** Keeps a button or a card from those whom the service would refuse it. */
export const Permitted = observer(function Permitted({
  to,
  children,
}: {
  to: Permission;
  children: ReactNode;
}): ReactNode {
  return useRoot().session.may(to) && children;
});
