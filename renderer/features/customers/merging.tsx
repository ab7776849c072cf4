import { Merge, Split } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { CustomerRecord, CustomerSummary } from '#shared/customers/schemas';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { Permitted } from '../../stores/permitted';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Dialog } from '../../ui/dialog';
import { Grow, Row } from '../../ui/layout';
import { useCloseModal } from '../../ui/modal-host';
import { SearchField } from '../../ui/search-field';
import { Text } from '../../ui/text';
import { StandingBadge } from './badges';
import { captionOf, recordPath, titleOf } from './naming';
import { t } from './texts';

function askToMerge(kept: CustomerSummary, other: CustomerSummary): void {
  const isUnproven = [kept, other].some(({ standing }) => standing === 'guest' || standing === 'unconfirmed');
  askToConfirm({
    title: t.mergeTitle(titleOf(kept), titleOf(other)),
    description: isUnproven ? `${t.mergeHint} ${t.unprovenHint}` : t.mergeHint,
    submitLabel: t.merge,
    run: () => call('office.mergeCustomer', { params: { id: other.id }, body: { into: kept.id } }),
  });
}

function askToKeepApart({ id }: CustomerSummary, other: CustomerSummary): void {
  askToConfirm({
    title: t.apartTitle(titleOf(other)),
    description: t.apartHint,
    submitLabel: t.apart,
    run: () => call('office.keepCustomersApart', { params: { id }, body: { from: other.id } }),
  });
}

function askToSeparate(merged: CustomerRecord['merged'][number]): void {
  askToConfirm({
    title: t.unmergeTitle(titleOf(merged)),
    description: t.unmergeHint,
    submitLabel: t.unmerge,
    run: () =>
      call('office.unmergeCustomer', { params: { id: merged.id }, body: { from: merged.mergedInto } }),
  });
}

interface OtherProps {
  other: CustomerSummary;
  caption?: string;
  isLink?: boolean;
  /** The button. */
  children: ReactNode;
}

const Other = observer(function Other({
  other,
  caption = captionOf(other),
  isLink,
  children,
}: OtherProps): ReactNode {
  return (
    <Row nowrap>
      <Grow>
        <Captioned caption={caption}>
          {isLink ? <Link to={recordPath(other)}>{titleOf(other)}</Link> : titleOf(other)}
        </Captioned>
      </Grow>
      <StandingBadge standing={other.standing} />
      <Permitted to="manage-customers">{children}</Permitted>
    </Row>
  );
});

export const SharersCard = observer(function SharersCard({ record }: { record: CustomerRecord }): ReactNode {
  return (
    <Card title={t.sharers} description={t.sharersHint}>
      {record.sharers.map((other) => (
        <Other
          key={other.id}
          other={other}
          caption={other.identifiers.map(({ kind, value }) => `${t.kinds[kind]}: ${value}`).join(' · ')}
          isLink
        >
          {other.apart ? (
            <Badge tone="info">{t.apart}</Badge>
          ) : (
            <Button size="small" onPress={() => askToKeepApart(record, other)}>
              {t.apart}
            </Button>
          )}
          <Button size="small" icon={Merge} onPress={() => askToMerge(record, other)}>
            {t.merge}
          </Button>
        </Other>
      ))}
    </Card>
  );
});

export const MergedCard = observer(function MergedCard({ record }: { record: CustomerRecord }): ReactNode {
  return (
    <Card title={t.merged}>
      {record.merged.map((other) => (
        <Other key={other.id} other={other}>
          <Button size="small" icon={Split} onPress={() => askToSeparate(other)}>
            {t.unmerge}
          </Button>
        </Other>
      ))}
    </Card>
  );
});

/** For two records of one person that have nothing in common. */
export const MergeDialog = observer(function MergeDialog({
  customer,
}: {
  customer: CustomerSummary;
}): ReactNode {
  const close = useCloseModal();
  const [search, setSearch] = useState('');
  const found = useQuery('desk.findCustomers', search.trim() ? { query: { search } } : null);
  const nobody = <Text tone="neutral">{t.nobody}</Text>;

  function offer(other: CustomerSummary): ReactNode {
    const choose = (): void => {
      close();
      askToMerge(customer, other);
    };
    return (
      <Other key={other.id} other={other}>
        <Button size="small" onPress={choose}>
          {t.merge}
        </Button>
      </Other>
    );
  }

  return (
    <Dialog title={t.mergeWith} wide>
      <SearchField label={t.search} value={search} onChange={setSearch} autoFocus />
      {search.trim() && (
        <Async query={found} empty={nobody}>
          {(all) => {
            const others = all.filter(({ id }) => id !== customer.id);
            return others.length > 0 ? others.map(offer) : nobody;
          }}
        </Async>
      )}
    </Dialog>
  );
});
