import { UserRound } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { common } from '../../i18n/common';
import { Permitted } from '../../stores/permitted';
import { LinkButton } from '../../ui/button';
import { recordPath } from './naming';

interface Props {
  id: number | null | undefined;
  size?: 'small';
  onClick?: () => void;
}

/** From a claim, a deal or a chat to its customer's record. */
export const RecordLink = observer(function RecordLink({ id, ...button }: Props): ReactNode {
  if (!id) return null;
  return (
    <Permitted to="find-customers">
      <LinkButton to={recordPath({ id })} icon={UserRound} {...button}>
        {common.customer}
      </LinkButton>
    </Permitted>
  );
});
