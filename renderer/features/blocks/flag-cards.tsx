import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Page } from '#shared/api/fields';
import type { BlockFlag } from '#shared/blocks/schemas';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatDateTime } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Fact, Facts } from '../../ui/facts';
import { Row } from '../../ui/layout';
import { Text } from '../../ui/text';
import { t } from './texts';

const places = {
  line: '/desk/payments?show=all',
  receipt: '/desk/payments?show=unmatched',
  deal: '/desk/register',
};

function review({ id }: BlockFlag): void {
  askToConfirm({
    title: t.flags.review,
    description: t.flags.reviewHint,
    submitLabel: t.flags.review,
    withReason: true,
    run: (reason) => call('office.reviewBlockFlag', { params: { id }, body: { reason } }),
  });
}

const FlagCard = observer(function FlagCard({ flag }: { flag: BlockFlag }): ReactNode {
  const { about, sum, seen, listed, reason, at, claim } = flag;
  return (
    <Card
      title={t.flags.title}
      description={`${t.flags.about[about === 'deal' ? 'paper_deal' : 'payment'](sum)} · ${formatDateTime(at)}`}
      actions={
        <Row>
          <LinkButton to={claim ? `/desk/claims/${claim}` : places[about]}>{t.flags.open}</LinkButton>
          <Button onPress={() => review(flag)}>{t.flags.review}</Button>
        </Row>
      }
    >
      <Facts>
        <Fact label={t.match.role[about === 'deal' ? 'customer' : 'payer']}>{seen}</Fact>
        <Fact label={t.listed}>{listed}</Fact>
        <Fact label={common.reason}>{reason}</Fact>
      </Facts>
    </Card>
  );
});

/** The newest flags that the block list has raised, for those who keep it. */
export function useBlockFlags(): Page<BlockFlag> | undefined {
  const asked = useRoot().session.may('block-customers') ? { query: { size: 10 } } : null;
  return useQuery('office.blockFlags', asked, { topics: ['verification'] }).data;
}

export const BlockFlags = observer(function BlockFlags({ count, results }: Page<BlockFlag>): ReactNode {
  return (
    <>
      {results.map((flag) => (
        <FlagCard key={flag.id} flag={flag} />
      ))}
      {count > results.length && <Text tone="danger">{t.flags.more(count - results.length)}</Text>}
    </>
  );
});
