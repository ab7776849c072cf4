import { CreditCard, Plus } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { SavedCard } from '#shared/cards/calls';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { Async } from '../../ui/async';
import { Button } from '../../ui/button';
import { askToConfirm } from '../../ui/confirm';
import { Empty } from '../../ui/empty';
import { modal } from '../../ui/modal-store';
import { Page } from '../../ui/page';
import { AddCardDialog, RenameCardDialog } from './card-dialogs';
import { cardName } from './card-name';
import { CardTile } from './card-tile';
import { t } from './texts';
import styles from './cards.module.css';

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
      <Async
        query={cards}
        empty={
          <Empty icon={CreditCard} title={t.none}>
            {t.noneHint}
          </Empty>
        }
      >
        {(saved) => (
          <ul className={styles.tiles} aria-label={t.title}>
            {saved.map((card) => (
              <CardTile
                key={card.id}
                card={card}
                onRename={() => rename(card)}
                onRemove={() => remove(card)}
              />
            ))}
          </ul>
        )}
      </Async>
    </Page>
  );
});
