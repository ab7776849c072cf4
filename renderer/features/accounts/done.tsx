import { Check } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { LinkButton } from '../../ui/button';
import { Empty } from '../../ui/empty';
import { t } from './texts';

/** Confirms that a code was accepted, and links to the next page. */
export const Done = observer(function Done({ step }: { step: 'activation' | 'reset' }): ReactNode {
  const { signedIn } = useRoot().session;
  const onward = (
    <LinkButton to={signedIn ? '/' : '/login'} variant="primary">
      {signedIn ? t.activation.toExchange : common.signIn}
    </LinkButton>
  );
  return (
    <Empty icon={Check} tone="success" title={t.done[step].title} action={onward}>
      {t.done[step].text}
    </Empty>
  );
});
