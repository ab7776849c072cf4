import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { subjectNames } from '#shared/audit/subjects';
import type { BookCalendar, FigureEntry, FigureFilter } from '#shared/reports/book-calls';
import { useChoiceParam, usePageParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { localize } from '../../i18n/language';
import { formatPrice } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Row } from '../../ui/layout';
import { Moment } from '../../ui/moment';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
import type { Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { useBaseCurrency } from '../catalogue/base-currency';
import { currencyName } from '../catalogue/currency-name';
import { Money } from '../catalogue/money';
import { ExportButtons } from '../exports/export-buttons';
import { entryNames } from '../reserves/reserve-texts';
import { reportAddress } from './addresses';
import { periodName, usePeriod } from './period';
import { WithCalendar } from './report-page';
import { r } from './report-texts';
import { t } from './texts';

const What = observer(function What({ kind, reversal, subject, claimUuid, note }: FigureEntry): ReactNode {
  const [of, number = ''] = subject.split(':');
  const about = (of === 'claim' || of === 'shift') && r.numbered(localize(subjectNames[of]), number);
  return (
    <Captioned caption={note}>
      <Row>
        {entryNames[kind] ?? kind}
        {claimUuid ? (
          <Link to={`/desk/claims/${claimUuid}`}>{about}</Link>
        ) : (
          <Text tone="neutral">{about}</Text>
        )}
        {reversal && <Badge tone="warning">{r.reversal}</Badge>}
      </Row>
    </Captioned>
  );
});

const Parts = observer(function Parts({ parts }: FigureEntry): ReactNode {
  return parts.map(({ currency, amount, price }) => (
    <Text key={currency} as="div" nowrap>
      <Money amount={amount} currency={currency} signed />
      {Number(price) !== 1 && <Text tone="neutral"> {r.atPrice(formatPrice(price))}</Text>}
    </Text>
  ));
});

const Entries = observer(function Entries({ calendar }: { calendar: BookCalendar }): ReactNode {
  const { catalogue } = useRoot();
  const [period] = usePeriod(calendar);
  const [page] = usePageParam();
  const [figure] = useChoiceParam('figure', ['margin', 'costs', 'capital', 'account']);
  // The service checks what the address holds.
  const { name, ...filter } = Object.fromEntries(useSearchParams()[0]) as Partial<FigureFilter> & {
    name?: string;
  };
  const entries = useQuery('office.figureEntries', { query: { ...filter, ...period, figure, page } });
  const base = useBaseCurrency();
  const currency = filter.currency ?? base;
  const titles = {
    margin: t.margin,
    costs: t.costs,
    capital: r.capital,
    account: currencyName(catalogue, currency),
  };
  const sum = (amount: string): ReactNode => (
    <Money amount={amount} currency={currency} signed={figure !== 'costs'} />
  );
  const parts: Column<FigureEntry> = { title: r.parts, align: 'end', cell: (entry) => <Parts {...entry} /> };
  const report = figure === 'account' ? 'turnover' : 'profit';
  return (
    <Page
      title={titles[figure]}
      description={[name, periodName(period)].filter(Boolean).join(' · ')}
      back={{ to: reportAddress(report, period), label: r.tab[report] }}
      actions={
        <>
          {entries.data && <Text size="figure">{sum(entries.data.total)}</Text>}
          <ExportButtons of="office.exportEntries" query={{ ...filter, ...period, figure }} />
        </>
      }
    >
      <Card>
        <PagedTable
          query={entries}
          label={titles[figure]}
          empty={<Empty title={r.noEntries} />}
          rowKey={({ transactionId, value }) => `${transactionId} ${value}`}
          columns={[
            {
              title: common.date,
              cell: ({ at, actor }) => (
                <Captioned caption={actor && <Text truncate>{actor}</Text>}>
                  <Moment at={at} />
                </Captioned>
              ),
            },
            { title: r.entry, cell: (entry) => <What {...entry} /> },
            ...(figure === 'account' ? [] : [parts]),
            {
              title: common.amount,
              align: 'end',
              cell: ({ value, stored }) => (
                <Captioned caption={stored && r.stored}>
                  <Text strong>{sum(value)}</Text>
                </Captioned>
              ),
            },
          ]}
        />
      </Card>
    </Page>
  );
});

export default function EntriesPage(): ReactNode {
  return <WithCalendar>{(calendar) => <Entries calendar={calendar} />}</WithCalendar>;
}
