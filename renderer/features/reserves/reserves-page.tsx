import Big from 'big.js';
import { Plus, Scale } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { Stock } from '#shared/reserves/calls';
import type { Reply } from '../../data/client';
import { callTask } from '../../data/task';
import { common } from '../../i18n/common';
import { Permitted } from '../../stores/permitted';
import { Async } from '../../ui/async';
import { Button } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { isZero } from '../catalogue/amount-sign';
import { BaseMoney } from '../catalogue/base-money';
import { Money } from '../catalogue/money';
import { LevelBadge, Place, statementPath } from './place';
import { AdjustDialog } from './reserve-dialogs';
import { t } from './reserve-texts';
import { UnassignedNotice } from './share-out';
import { useBooks } from './use-books';

const withheldIn = (stock: Stock): ('held' | 'frozen')[] =>
  (['held', 'frozen'] as const).filter((figure) => !isZero(stock[figure]));

const Verdict = observer(function Verdict({ ok, problems }: Reply<'office.checkLedger'>): ReactNode {
  return (
    <Notice tone={ok ? 'success' : 'danger'} title={ok ? t.checked : t.wrong}>
      <p>{ok ? t.checkedHint : t.wrongHint}</p>
      {problems.map((problem) => (
        <p key={problem} lang="en">
          {problem}
        </p>
      ))}
    </Notice>
  );
});

export default observer(function ReservesPage(): ReactNode {
  const stocks = useBooks('office.reserves', {});
  const accounts = useBooks('office.moneyAccounts', {}).data ?? [];
  const [verdict, setVerdict] = useState<Reply<'office.checkLedger'>>();
  return (
    <Page
      title={t.title}
      description={t.description}
      actions={
        <>
          <Button
            icon={Scale}
            onPress={() => callTask(t.checking, 'office.checkLedger', {}).then(setVerdict)}
          >
            {t.check}
          </Button>
          <Permitted to="keep-books">
            <Button variant="primary" icon={Plus} onPress={() => modal.open(<AdjustDialog />)}>
              {t.adjust}
            </Button>
          </Permitted>
        </>
      }
    >
      {verdict && <Verdict {...verdict} />}
      {stocks.data?.some(({ level }) => level === 'overdrawn') && (
        <Notice tone="danger" title={t.overdrawn}>
          {t.overdrawnHint}
        </Notice>
      )}
      {stocks.data?.map((stock) => (
        <UnassignedNotice
          key={statementPath(stock)}
          stock={stock}
          accounts={accounts.filter(({ currency }) => currency === stock.currency)}
        />
      ))}
      <Card>
        <Async query={stocks}>
          {(rows) => (
            <>
              <Table
                label={t.title}
                rows={rows}
                rowKey={statementPath}
                rowLink={statementPath}
                columns={[
                  { title: common.currency, cell: (stock) => <Place {...stock} /> },
                  {
                    title: t.balance,
                    align: 'end',
                    cell: (stock) => (
                      <Captioned
                        caption={withheldIn(stock).map((figure) => (
                          <div key={figure}>
                            {t[figure]} <Money amount={stock[figure]} currency={stock.currency} />
                          </div>
                        ))}
                      >
                        <Money amount={stock.balance} currency={stock.currency} />
                      </Captioned>
                    ),
                  },
                  {
                    title: t.available,
                    align: 'end',
                    cell: ({ available, currency, level }) => (
                      <Row justify="end">
                        <LevelBadge level={level} />
                        <Text strong>
                          <Money amount={available} currency={currency} />
                        </Text>
                      </Row>
                    ),
                  },
                  { title: t.value, align: 'end', cell: ({ value }) => <BaseMoney amount={value} /> },
                ]}
              />
              <Row justify="end">
                <Text tone="neutral">{t.total}</Text>
                <Text strong>
                  <BaseMoney
                    amount={rows.reduce((total, { value }) => total.plus(value), new Big(0)).toFixed()}
                  />
                </Text>
              </Row>
            </>
          )}
        </Async>
      </Card>
    </Page>
  );
});
