import { Merge, MessagesSquare } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ComponentType, ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { CustomerCard, CustomerRecord } from '#shared/customers/schemas';
import { useQuery, type Query } from '../../data/query';
import { formatPercent } from '../../i18n/numbers';
import { formatDate } from '../../i18n/times';
import { Permitted } from '../../stores/permitted';
import { useRoot } from '../../stores/root';
import { AsyncPage } from '../../ui/async-page';
import { Button, LinkButton } from '../../ui/button';
import { Columns, Grid, Stack } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Page } from '../../ui/page';
import { Stat } from '../../ui/stat';
import { BlockButton } from '../blocks/block-button';
import { isZero } from '../catalogue/amount-sign';
import { useBaseCurrency } from '../catalogue/base-currency';
import { BaseMoney } from '../catalogue/base-money';
import { DiscountBadge, StandingBadge } from './badges';
import { DetailsCard } from './details-card';
import { HistoryCard } from './history-card';
import { MergeDialog, MergedCard, SharersCard } from './merging';
import { customersPath, titleOf } from './naming';
import { NotesCard } from './notes-card';
import { t } from './texts';

const Totals = observer(function Totals({ record }: { record: CustomerRecord }): ReactNode {
  const { catalogue } = useRoot();
  const base = useBaseCurrency();
  const { exchanges, turnover, broughtTurnover, discount } = record;
  const brought = isZero(broughtTurnover) ? '' : `, ${t.brought(catalogue.money(broughtTurnover, base))}`;
  return (
    <Grid>
      <Stat label={t.turnover} hint={t.exchanges(exchanges) + brought}>
        <BaseMoney amount={turnover} />
      </Stat>
      <Stat label={t.discount} hint={t.ofMargin}>
        {formatPercent(discount)}
      </Stat>
    </Grid>
  );
});

export const RecordPage = observer(function RecordPage({
  Identity,
  PersonalData,
}: {
  Identity: ComponentType<{ customerId: number }>;
  PersonalData: ComponentType<{ customerId: number }>;
}): ReactNode {
  const id = Number(useParams().id);
  const isWhole = useRoot().session.may('read-customers');
  const query = useQuery(
    isWhole ? 'office.customerRecord' : 'desk.customer',
    { params: { id } },
    { topics: ['loyalty', 'queue', 'till'] },
  ) as Query<CustomerCard | CustomerRecord>;
  const back = { to: customersPath(), label: t.customers };
  return (
    <AsyncPage query={query} title={t.record} back={back}>
      {(customer) => {
        const record = 'sharers' in customer ? customer : undefined;
        return (
          <Page
            title={titleOf(customer)}
            back={back}
            badge={
              <>
                <StandingBadge standing={customer.standing} />
                {!record && <DiscountBadge discount={customer.discount} />}
              </>
            }
            description={
              (customer.standing === 'guest' || customer.standing === 'unconfirmed') && t.guestHint
            }
            actions={
              <>
                {customer.chats.map((chat) => (
                  <LinkButton
                    key={chat.id}
                    icon={MessagesSquare}
                    to={`/desk/chat?status=${chat.open ? 'open' : 'closed'}&id=${chat.id}`}
                  >
                    {t.chatOf(formatDate(chat.lastAt))}
                  </LinkButton>
                ))}
                <Permitted to="manage-customers">
                  <Button icon={Merge} onPress={() => modal.open(<MergeDialog customer={customer} />)}>
                    {t.mergeWith}
                  </Button>
                </Permitted>
                <BlockButton customerId={customer.id} />
              </>
            }
          >
            <Identity customerId={customer.id} />
            {record && <Totals record={record} />}
            {record && record.sharers.length > 0 && <SharersCard record={record} />}
            <Columns shares={[1, 1]}>
              <DetailsCard customer={customer} />
              <Stack>
                <NotesCard customer={customer} />
                {record && record.merged.length > 0 && <MergedCard record={record} />}
                <Permitted to="manage-customers">
                  <PersonalData customerId={customer.id} />
                </Permitted>
              </Stack>
            </Columns>
            <HistoryCard id={customer.id} />
          </Page>
        );
      }}
    </AsyncPage>
  );
});
