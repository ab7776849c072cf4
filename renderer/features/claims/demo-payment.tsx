import { FlaskConical } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { unpaidStatuses } from '#shared/claims/status';
import { call } from '../../data/client';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import type { ClaimProps } from './claim-props';
import { t } from './texts';

/** The demo's details cannot be paid to, so this plays the transfer. */
export const DemoPayment = observer(function DemoPayment({ claim, onChange }: ClaimProps): ReactNode {
  const { uuid, owned, deposit, status, confirming } = claim;
  const isDemo = useRoot().catalogue.settings?.office.demo;
  if (!isDemo || !owned || !deposit || confirming || !unpaidStatuses.includes(status)) return null;
  const pay = async (): Promise<void> => onChange(await call('demo.pay', { params: { uuid } }));
  return (
    <Notice
      tone="info"
      action={
        <Button variant="primary" icon={FlaskConical} onPress={pay}>
          {t.playPayment}
        </Button>
      }
    >
      {t.playPaymentHint}
    </Notice>
  );
});
