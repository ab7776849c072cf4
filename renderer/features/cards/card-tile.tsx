import { Pencil, Trash2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { SavedCard } from '#shared/cards/calls';
import { useRoot } from '../../stores/root';
import { IconButton } from '../../ui/button';
import { CurrencyLabel } from '../catalogue/currency-icon';
import { coinOf } from '../catalogue/emblems';
import { cardName } from './card-name';
import { t } from './texts';
import styles from './cards.module.css';

interface Props {
  card: SavedCard;
  onRename: () => void;
  onRemove: () => void;
}

/** A saved card or wallet, in the colour of its currency. */
export const CardTile = observer(function CardTile({ card, onRename, onRemove }: Props): ReactNode {
  const { currency, account, label, holder, bank } = card;
  const [, backgroundColor] = coinOf(useRoot().catalogue.currency(currency)?.asset ?? currency);
  return (
    <li className={styles.tile} style={{ backgroundColor }}>
      <CurrencyLabel currency={currency} size="medium" />
      <strong>{account}</strong>
      <div className={styles.foot}>
        <p>{[label, holder, bank].filter(Boolean).join(' · ')}</p>
        <IconButton icon={Pencil} size="small" label={t.rename(cardName(card))} onPress={onRename} />
        <IconButton icon={Trash2} size="small" label={t.remove(cardName(card))} onPress={onRemove} />
      </div>
    </li>
  );
});
