import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Retention } from '#shared/privacy/calls';
import { MAX_KEPT_DAYS } from '#shared/privacy/limits';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatDate } from '../../i18n/times';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Form, SubmitButton } from '../../ui/form';
import { Grid, Row } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { t } from './texts';

function daysIn(typed: string): number | null {
  return typed.trim() ? Number(typed) : null;
}

function problemWith(typed: string): string | undefined {
  const days = daysIn(typed);
  const isGood = days === null || (Number.isInteger(days) && days >= 1 && days <= MAX_KEPT_DAYS);
  return isGood ? undefined : t.badDays(MAX_KEPT_DAYS);
}

const PeriodsForm = observer(function PeriodsForm({
  shown,
  refresh,
}: {
  shown: Retention;
  refresh: () => unknown;
}): ReactNode {
  const form = useForm({
    initial: { documentDays: String(shown.documentDays ?? ''), chatDays: String(shown.chatDays ?? '') },
    validate: ({ documentDays, chatDays }) => ({
      documentDays: problemWith(documentDays),
      chatDays: problemWith(chatDays),
    }),
    async submit(typed) {
      const periods = { documentDays: daysIn(typed.documentDays), chatDays: daysIn(typed.chatDays) };
      const { now, ...agreed } = await call('office.previewRetention', {
        query: { documentDays: periods.documentDays ?? undefined, chatDays: periods.chatDays ?? undefined },
      });
      const save = async (): Promise<void> => {
        await call('office.setRetention', { body: { ...periods, agreed, shown } }).finally(refresh);
        toast.success(common.saved);
      };
      if (periods.documentDays === null && periods.chatDays === null) return save();
      askToConfirm({
        title: t.saveRetention,
        description: t.going(formatDate(now), agreed),
        submitLabel: common.save,
        danger: Object.values(agreed).some(Boolean),
        run: save,
      });
    },
  });
  return (
    <Form form={form}>
      {shown.pausedSince && (
        <Notice tone="warning" title={t.paused}>
          {t.pausedHint(formatDate(shown.pausedSince))}
        </Notice>
      )}
      <Grid columns={2}>
        <TextField
          label={t.documentDays}
          hint={t.documentDaysHint}
          inputMode="numeric"
          {...form.field('documentDays')}
        />
        <TextField label={t.chatDays} hint={t.chatDaysHint} inputMode="numeric" {...form.field('chatDays')} />
      </Grid>
      <Row justify="end">
        <SubmitButton>{common.save}</SubmitButton>
      </Row>
    </Form>
  );
});

export const RetentionCard = observer(function RetentionCard(): ReactNode {
  const retention = useQuery('office.retention', undefined);
  return (
    <Card title={t.retention} description={t.retentionHint}>
      <Async query={retention}>
        {(shown) => (
          <PeriodsForm
            key={`${shown.documentDays} ${shown.chatDays}`}
            shown={shown}
            refresh={retention.refresh}
          />
        )}
      </Async>
    </Card>
  );
});
