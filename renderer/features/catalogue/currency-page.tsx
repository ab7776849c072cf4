import { Pencil, Plus } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { DepositAccount, OfficeCurrency } from '#shared/catalogue/currency-calls';
import { accountKindOf, type AccountKind } from '#shared/requisites/networks';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { nameOf } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Button, IconButton, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Switch } from '../../ui/checkbox';
import { askToConfirm } from '../../ui/confirm';
import { FormDialog } from '../../ui/dialog';
import { Empty } from '../../ui/empty';
import { Fact, Facts } from '../../ui/facts';
import { accountLabel, memoLabel } from '../../ui/field-texts';
import { Row, Stack } from '../../ui/layout';
import { MemoField, memoProblem } from '../../ui/memo-field';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { RequisiteField, requisiteProblem } from '../../ui/requisite-field';
import { formatAccount } from '../../ui/requisite-mask';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { ArchiveButton, ArchivedBadge } from './archive-button';
import { BaseMoney } from './base-money';
import { CurrencyDialog } from './currency-dialog';
import { CurrencyIcon } from './currency-icon';
import { t } from './currency-texts';
import { Money } from './money';
import { NotesCard } from './notes-card';

const DepositDialog = observer(function DepositDialog({
  code,
  kind,
}: {
  code: string;
  kind: AccountKind;
}): ReactNode {
  const form = useForm({
    initial: { account: '', holder: '', memo: '' },
    validate: ({ account, memo }) => ({
      account: requisiteProblem(kind, account),
      memo: memoProblem(kind, memo),
    }),
    submit: (body) => call('office.addDepositAccount', { params: { code }, body }),
  });
  return (
    <FormDialog title={t.addDeposit} submitLabel={common.add} form={form}>
      <RequisiteField kind={kind} autoFocus {...form.field('account')} />
      <MemoField kind={kind} hint={t.depositMemoHint} {...form.field('memo')} />
      <TextField label={t.holder} hint={t.holderHint} maxLength={100} {...form.field('holder')} />
    </FormDialog>
  );
});

const HolderDialog = observer(function HolderDialog(account: DepositAccount): ReactNode {
  const { form } = useEditForm({
    record: account,
    valuesOf: ({ holder }) => ({ holder }),
    save: (values, shown) =>
      call('office.changeDepositAccount', { params: { id: shown.id }, body: { ...values, shown } }),
  });
  return (
    <FormDialog title={t.holder} submitLabel={common.save} form={form}>
      <TextField label={t.holder} hint={t.holderHint} maxLength={100} autoFocus {...form.field('holder')} />
    </FormDialog>
  );
});

function turn({ id }: DepositAccount, enabled: boolean): void {
  call('office.changeDepositAccount', { params: { id }, body: { enabled } }).catch(toast.failure);
}

const Deposits = observer(function Deposits({
  currency,
  kind,
}: {
  currency: OfficeCurrency;
  kind: AccountKind;
}): ReactNode {
  const { code, depositAccounts, cannotBePaidIn } = currency;
  return (
    <Card
      title={t.deposits}
      description={t.depositsHint}
      actions={
        <Button icon={Plus} onPress={() => modal.open(<DepositDialog code={code} kind={kind} />)}>
          {t.addDeposit}
        </Button>
      }
    >
      {cannotBePaidIn && (
        <Notice tone="danger" title={t.unpayable(nameOf(currency))}>
          {t.unpayableHint}
        </Notice>
      )}
      {depositAccounts.length > 0 && (
        <Table
          label={t.deposits}
          rows={depositAccounts}
          rowKey={({ id }) => id}
          columns={[
            {
              title: accountLabel(kind),
              cell: ({ account, memo }) => (
                <Stack gap={0}>
                  <Text mono>{formatAccount(kind, account)}</Text>
                  {memo && (
                    <Text tone="neutral" size="small">
                      {memoLabel(kind)}: {memo}
                    </Text>
                  )}
                </Stack>
              ),
            },
            {
              title: t.holder,
              cell: (row) => (
                <Row gap={0.5} nowrap>
                  {row.holder || '—'}
                  <IconButton
                    icon={Pencil}
                    size="small"
                    label={`${common.edit}: ${t.holder}`}
                    onPress={() => modal.open(<HolderDialog {...row} />)}
                  />
                </Row>
              ),
            },
            {
              title: t.enabled,
              cell: (row) => (
                <Switch
                  label={`${t.enabled}: ${row.account}`}
                  hideLabel
                  value={row.enabled}
                  onChange={(on) => turn(row, on)}
                />
              ),
            },
          ]}
        />
      )}
    </Card>
  );
});

const Details = observer(function Details({ currency }: { currency: OfficeCurrency }): ReactNode {
  const { code, asset, kind, scale, step, bookRate, inUse } = currency;
  const requisite = accountKindOf(currency);
  return (
    <>
      {!inUse && (
        <Notice
          title={t.unused}
          action={
            <LinkButton to="/office/directions" size="small">
              {t.toDirections}
            </LinkButton>
          }
        />
      )}
      {requisite && <Deposits currency={currency} kind={requisite} />}
      {kind === 'cash' && <NotesCard currency={currency} />}
      <Card title={t.about}>
        <Facts>
          <Fact label={t.bookRate}>
            1 {asset} = <BaseMoney amount={bookRate} />
          </Fact>
          <Fact label={t.code}>{code}</Fact>
          <Fact label={t.kind}>{t.kinds[kind]}</Fact>
          <Fact label={t.scale}>{scale}</Fact>
          {kind === 'cash' && (
            <Fact label={t.step}>
              <Money amount={step} currency={code} />
            </Fact>
          )}
        </Facts>
      </Card>
    </>
  );
});

export default observer(function CurrencyPage(): ReactNode {
  const { code = '' } = useParams();
  const { navigate } = useRoot();
  const currencies = useQuery('office.currencies', {}, { topics: ['catalogue', 'rates'] });
  const all = currencies.data ?? [];
  const currency = all.find((one) => one.code === code);
  const askToRemove = (name: string): void =>
    askToConfirm({
      title: t.remove(name),
      description: t.removeHint,
      submitLabel: common.remove,
      danger: true,
      run: () =>
        call('office.removeCurrency', { params: { code } }).then(() => navigate('/office/currencies')),
    });
  return (
    <Page
      width="form"
      badge={
        currency && (
          <>
            <CurrencyIcon currency={currency} />
            {currency.archived && <ArchivedBadge />}
          </>
        )
      }
      title={currency ? nameOf(currency) : code}
      back={{ to: '/office/currencies', label: t.title }}
      actions={
        currency && (
          <>
            {currency.inUse || currency.archived ? (
              <ArchiveButton
                name={nameOf(currency)}
                archived={currency.archived}
                effect={t.archiving}
                set={(body) => call('office.archiveCurrency', { params: { code }, body })}
              />
            ) : (
              <Button onPress={() => askToRemove(nameOf(currency))}>{common.remove}</Button>
            )}
            <Button
              variant="primary"
              onPress={() => modal.open(<CurrencyDialog edited={currency} all={all} />)}
            >
              {common.edit}
            </Button>
          </>
        )
      }
    >
      <Async query={currencies}>
        {() => (currency ? <Details currency={currency} /> : <Empty title={t.missing} />)}
      </Async>
    </Page>
  );
});
