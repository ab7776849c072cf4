import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { AmountField } from '../../ui/amount-field';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { Form, SubmitButton } from '../../ui/form';
import { Row } from '../../ui/layout';
import { toast } from '../../ui/toast-store';
import { t } from './texts';

const JumpForm = observer(function JumpForm({ rateJumpPercent }: { rateJumpPercent: string }): ReactNode {
  const { form, shown } = useEditForm({
    record: { rateJumpPercent },
    valuesOf: (record: { rateJumpPercent: string }) => ({ rateJumpPercent: record.rateJumpPercent }),
    required: ['rateJumpPercent'],
    save: async (values, before) => {
      const saved = await call('office.changeSettings', { body: { ...values, shown: before } });
      return { rateJumpPercent: saved.rateJumpPercent };
    },
  });
  return (
    <Form form={form} onDone={() => toast.success(common.saved)}>
      <Row align="end">
        <AmountField label={t.jumpLimit} scale={2} unit="%" {...form.field('rateJumpPercent')} />
        {form.values.rateJumpPercent !== shown.rateJumpPercent && <SubmitButton>{common.save}</SubmitButton>}
      </Row>
    </Form>
  );
});

export const JumpGuardCard = observer(function JumpGuardCard(): ReactNode {
  const settings = useQuery('office.settings', {}, { topics: ['settings'] });
  return (
    <Card title={t.jumpTitle} description={t.jumpHint}>
      <Async query={settings}>
        {({ rateJumpPercent }) => <JumpForm rateJumpPercent={rateJumpPercent} />}
      </Async>
    </Card>
  );
});
