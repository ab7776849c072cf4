import { ShieldCheck } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { formatDate } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { askToConfirm } from '../../ui/confirm';
import { Notice } from '../../ui/notice';
import { t } from './gate-texts';

/** On a customer's record: in which names their identity holds. */
export const IdentityNotice = observer(function IdentityNotice({
  customerId,
}: {
  customerId: number;
}): ReactNode {
  const params = { id: customerId };
  const asks = useRoot().session.may('check-identity');
  const { data = [] } = useQuery('desk.identities', asks ? { params } : null, { topics: ['verification'] });
  if (data.length === 0) return null;
  const withdraw = (): void =>
    askToConfirm({
      title: t.withdraw,
      description: t.withdrawHint,
      submitLabel: t.withdraw,
      danger: true,
      run: () => call('desk.withdrawIdentities', { params }),
    });
  return (
    <Notice
      tone="success"
      icon={ShieldCheck}
      title={t.identity}
      action={
        <Button size="small" onPress={withdraw}>
          {t.withdraw}
        </Button>
      }
    >
      {[...new Set(data.map(({ name, lastDay }) => t.holds(name, formatDate(lastDay))))].join('; ')}
    </Notice>
  );
});
