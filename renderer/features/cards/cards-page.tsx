import { CreditCard, Pencil, Plus, Trash2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { SavedCard } from '#shared/cards/calls';
import { call } from '../../app/client';
import { useQuery } from '../../app/query';
import { common } from '../../i18n/common';
import { Async } from '../../ui/async';
import { Button, IconButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { CurrencyLabel } from '../../ui/currency-icon';
import { Empty } from '../../ui/empty';
import { Row, Stack } from '../../ui/layout';
import { Page } from '../../ui/page';
import { Table, type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { modal } from '../modal/modal-store';
import { AddCardDialog, RenameCardDialog } from './card-dialogs';
import { cardName } from './card-name';
import { t } from './texts';

export default observer(function CardsPage(): ReactNode {
  const cards = useQuery('cards.list', {});

  const rename = (card: SavedCard): void =>
    modal.open(<RenameCardDialog card={card} onDone={cards.refresh} />);
  const remove = (card: SavedCard): void =>
    askToConfirm({
      title: t.remove(cardName(card)),
      description: t.removeHint,
      submitLabel: common.remove,
      danger: true,
      run: () => call('cards.remove', { params: { id: card.id } }).finally(cards.refresh),
    });
  const columns: Column<SavedCard>[] = [
    { title: common.currency, cell: ({ currency }) => <CurrencyLabel currency={currency} size="medium" /> },
    {
      title: t.account,
      cell: ({ account, holder }) => (
        <Stack gap={0}>
          <Text strong nowrap>
            {account}
          </Text>
          {holder && (
            <Text tone="neutral" size="small">
              {holder}
            </Text>
          )}
        </Stack>
      ),
    },
    { title: t.label, cell: ({ label }) => label },
    {
      title: common.actions,
      hideTitle: true,
      align: 'end',
      cell: (card) => (
        <Row gap={0} justify="end" nowrap>
          <IconButton
            icon={Pencil}
            size="small"
            label={t.rename(cardName(card))}
            onPress={() => rename(card)}
          />
          <IconButton
            icon={Trash2}
            size="small"
            label={t.remove(cardName(card))}
            onPress={() => remove(card)}
          />
        </Row>
      ),
    },
  ];
  return (
    <Page
      title={t.title}
      description={t.description}
      actions={
        <Button
          variant="primary"
          icon={Plus}
          onPress={() => modal.open(<AddCardDialog onDone={cards.refresh} />)}
        >
          {common.add}
        </Button>
      }
    >
      <Card>
        <Async
          query={cards}
          empty={
            <Empty icon={CreditCard} title={t.none}>
              {t.noneHint}
            </Empty>
          }
        >
          {(rows) => <Table label={t.title} rows={rows} rowKey={({ id }) => id} columns={columns} />}
        </Async>
      </Card>
    </Page>
  );
});
