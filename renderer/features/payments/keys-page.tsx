import { KeyRound, Plus } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { ApiKey } from '#shared/payments/key-calls';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Checkbox } from '../../ui/checkbox';
import { askToConfirm } from '../../ui/confirm';
import { CopyButton } from '../../ui/copy-button';
import { FormDialog } from '../../ui/dialog';
import { Empty } from '../../ui/empty';
import { modal } from '../../ui/modal-store';
import { Moment } from '../../ui/moment';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Table, type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { toggled } from '../../ui/toggled';
import { currencyName } from '../catalogue/currency-name';
import { shortAccount } from '../reserves/account-name';
import { t } from './key-texts';

type Made = ApiKey & { key: string };

interface DialogProps {
  accounts: { id: number; label: string }[];
  onMade: (made: Made) => void;
}

const KeyDialog = observer(function KeyDialog({ accounts, onMade }: DialogProps): ReactNode {
  const form = useForm({
    initial: { name: '', everyAccount: false, accountIds: [] as number[] },
    required: ['name'],
    validate: ({ everyAccount, accountIds }) => ({
      everyAccount: !everyAccount && accountIds.length === 0 && t.chooseAccount,
    }),
    submit: ({ name, everyAccount, accountIds }) =>
      call('office.makeApiKey', { body: { name, accountIds: everyAccount ? null : [...accountIds] } }).then(
        onMade,
      ),
  });
  const { everyAccount, accountIds } = form.values;
  return (
    <FormDialog title={t.make} description={t.makeHint} submitLabel={t.make} form={form}>
      <TextField label={t.name} maxLength={100} autoFocus {...form.field('name')} />
      <Checkbox label={t.everyAccount} {...form.field('everyAccount')} />
      {!everyAccount &&
        accounts.map(({ id, label }) => (
          <Checkbox
            key={id}
            label={label}
            value={accountIds.includes(id)}
            onChange={(on) => form.set('accountIds', toggled(accountIds, id, on))}
          />
        ))}
    </FormDialog>
  );
});

export default observer(function KeysPage(): ReactNode {
  const { catalogue } = useRoot();
  const keys = useQuery('office.apiKeys', {});
  const accounts = useQuery('office.moneyAccounts', {}, { topics: ['catalogue'] }).data?.map(
    ({ id, currency, account }) => ({
      id,
      label: `${currencyName(catalogue, currency)} · ${shortAccount(catalogue.currency(currency), account)}`,
    }),
  );
  const [made, setMade] = useState<Made>();

  function onMade(key: Made): void {
    setMade(key);
    keys.refresh();
  }
  const revoke = ({ id, name }: ApiKey): void =>
    askToConfirm({
      title: t.revokeTitle(name),
      description: t.revokeHint,
      submitLabel: t.revoke,
      danger: true,
      async run() {
        await call('office.revokeApiKey', { params: { id } });
        if (made?.id === id) setMade(undefined);
        keys.refresh();
      },
    });

  const columns: Column<ApiKey>[] = [
    { title: t.name, cell: ({ name }) => name },
    { title: t.key, cell: ({ ending }) => <Text mono nowrap>{`…${ending}`}</Text> },
    {
      title: t.accounts,
      cell: ({ accountIds }) => (
        <>
          {!accountIds && <Text strong>{t.everyAccount}</Text>}
          {accounts
            ?.filter(({ id }) => accountIds?.includes(id) ?? true)
            .map(({ id, label }) => (
              <div key={id}>
                {label} <Text mono nowrap size="small" tone="neutral">{`accountId: ${id}`}</Text>
              </div>
            ))}
        </>
      ),
    },
    { title: t.made, cell: ({ createdAt }) => <Moment at={createdAt} /> },
    { title: t.lastUsed, cell: ({ lastUsedAt }) => (lastUsedAt ? <Moment at={lastUsedAt} /> : t.never) },
    {
      title: common.actions,
      hideTitle: true,
      align: 'end',
      cell: (key) => (
        <Button size="small" onPress={() => revoke(key)}>
          {t.revoke}
        </Button>
      ),
    },
  ];
  return (
    <Page
      title={t.title}
      description={t.about}
      actions={
        <Button
          variant="primary"
          icon={Plus}
          isDisabled={!accounts}
          onPress={() => modal.open(<KeyDialog accounts={accounts ?? []} onMade={onMade} />)}
        >
          {t.make}
        </Button>
      }
    >
      {made && (
        <Notice
          tone="warning"
          icon={KeyRound}
          title={t.once}
          action={<CopyButton text={made.key} label={t.key} />}
        >
          <Text as="p" mono>
            {made.key}
          </Text>
          <Text as="p">{t.howToUse}</Text>
        </Notice>
      )}
      <Card>
        <Async query={keys} empty={<Empty icon={KeyRound} title={t.none} />}>
          {(rows) => <Table label={t.title} columns={columns} rows={rows} rowKey={({ id }) => id} />}
        </Async>
      </Card>
    </Page>
  );
});
