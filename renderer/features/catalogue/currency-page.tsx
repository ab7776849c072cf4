import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { OfficeCurrency } from '#shared/catalogue/currency-calls';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { nameOf } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Empty } from '../../ui/empty';
import { Fact, Facts } from '../../ui/facts';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { ArchiveButton, ArchivedBadge } from './archive-button';
import { BaseMoney } from './base-money';
import { CurrencyDialog } from './currency-dialog';
import { CurrencyIcon } from './currency-icon';
import { t } from './currency-texts';
import { Money } from './money';
import { NotesCard } from './notes-card';

const Accounts = observer(function Accounts({ currency }: { currency: OfficeCurrency }): ReactNode {
  const { code, depositAccounts, cannotBePaidIn } = currency;
  return (
    <Card
      title={t.accounts}
      description={t.accountsHint(depositAccounts.length)}
      actions={<LinkButton to={`/office/money-accounts?currency=${code}`}>{t.toAccounts}</LinkButton>}
    >
      {cannotBePaidIn && (
        <Notice tone="danger" title={t.unpayable(nameOf(currency))}>
          {t.unpayableHint}
        </Notice>
      )}
    </Card>
  );
});

const Details = observer(function Details({ currency }: { currency: OfficeCurrency }): ReactNode {
  const { code, asset, kind, scale, step, bookRate, inUse } = currency;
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
      {kind !== 'cash' && <Accounts currency={currency} />}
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
