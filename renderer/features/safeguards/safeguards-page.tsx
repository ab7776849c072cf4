import { Users } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { FactorHolder } from '#shared/accounts/second-factor-calls';
import type { Safeguards } from '#shared/accounts/settings';
import { BASE_SCALE } from '#shared/money/amount';
import type { Settings } from '#shared/settings/settings';
import { usePageParam, useTextParam } from '../../data/address';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { FeaturesStore } from '../../stores/features-store';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { Async } from '../../ui/async';
import { Button } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { Switch } from '../../ui/checkbox';
import { askToConfirm } from '../../ui/confirm';
import { Empty } from '../../ui/empty';
import { Form, SubmitButton } from '../../ui/form';
import { Row } from '../../ui/layout';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
import { SearchField } from '../../ui/search-field';
import { toast } from '../../ui/toast-store';
import { FactorBadge } from '../accounts/factor-card';
import { t } from './texts';

const RulesForm = observer(function RulesForm({ settings }: { settings: Settings }): ReactNode {
  const hasPayouts = useRoot().store(FeaturesStore).uses('claims');
  const { form } = useEditForm({
    record: settings as Safeguards,
    valuesOf: ({ staffOtpRequired, secondPersonOver }) => ({
      staffOtpRequired,
      secondPersonOver: secondPersonOver ?? '',
    }),
    save: (values, { staffOtpRequired, secondPersonOver }) =>
      call('office.changeSettings', {
        body: {
          ...values,
          secondPersonOver: values.secondPersonOver || null,
          shown: { staffOtpRequired, secondPersonOver },
        },
      }),
  });
  return (
    <Form form={form} onDone={() => toast.success(common.saved)}>
      <Switch label={t.requireOtp} hint={t.requireOtpHint} {...form.field('staffOtpRequired')} />
      {hasPayouts && (
        <AmountField
          label={t.secondPerson}
          hint={t.secondPersonHint}
          scale={BASE_SCALE}
          unit={settings.baseCurrency}
          {...form.field('secondPersonOver')}
        />
      )}
      <Row justify="end">
        <SubmitButton>{common.save}</SubmitButton>
      </Row>
    </Form>
  );
});

const Holders = observer(function Holders(): ReactNode {
  const ownId = useRoot().session.user?.id;
  const [search, setSearch] = useTextParam('search');
  const [page] = usePageParam();
  const holders = useQuery('office.secondFactors', { query: { page, search } });
  const askToClear = ({ id, email }: FactorHolder): void =>
    askToConfirm({
      title: t.clearTitle,
      description: t.clearHint(email),
      submitLabel: t.clear,
      danger: true,
      run: () => call('office.clearSecondFactor', { params: { id } }).finally(holders.refresh),
    });
  return (
    <Card
      title={t.holders}
      description={t.holdersHint}
      actions={<SearchField label={t.search} value={search} onChange={setSearch} />}
    >
      <PagedTable
        query={holders}
        label={t.holders}
        empty={<Empty icon={Users} title={t.nobody} />}
        rowKey={({ id }) => id}
        columns={[
          {
            title: common.email,
            cell: ({ email, staff }) => (
              <Captioned caption={staff ? t.staff : common.customer}>{email}</Captioned>
            ),
          },
          { title: common.status, cell: ({ enrolledAt }) => <FactorBadge on={enrolledAt !== null} /> },
          {
            title: common.actions,
            hideTitle: true,
            align: 'end',
            cell: (holder) =>
              holder.enrolledAt &&
              holder.id !== ownId && (
                <Button size="small" onPress={() => askToClear(holder)}>
                  {t.clear}
                </Button>
              ),
          },
        ]}
      />
    </Card>
  );
});

export default observer(function SafeguardsPage(): ReactNode {
  const settings = useQuery('office.settings', {});
  return (
    <Page title={t.title} description={t.description} width="form">
      <Card title={t.rules}>
        <Async query={settings}>{(data) => <RulesForm settings={data} />}</Async>
      </Card>
      <Holders />
    </Page>
  );
});
