import { ChevronDown } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useRef, useState, type ReactNode } from 'react';
import type { Currency } from '#shared/rates/schemas';
import { nameOf } from '../../i18n/language';
import { later } from '../../ui/later';
import { CurrencyIcon } from './currency-icon';
import { t } from './picker-texts';
import styles from './currency-picker.module.css';

const CurrencyPopover = later(() => import('./currency-popover'));

export interface CurrencyChoice {
  /** For screen readers. */
  label: string;
  currencies: readonly Currency[];
  value: Currency | undefined;
  onChange: (code: string) => void;
  /** Opposite a currency's name in the list, such as its reserve. */
  detail?: (currency: Currency) => ReactNode;
}

/** A button that opens a searchable list. The list's script is fetched when the button is first approached. */
export const CurrencyPicker = observer(function CurrencyPicker(choice: CurrencyChoice): ReactNode {
  const { label, value } = choice;
  const trigger = useRef<HTMLButtonElement>(null);
  const [approached, setApproached] = useState(false);
  const [open, setOpen] = useState(false);
  const name = value ? nameOf(value) : t.chooseCurrency;
  return (
    <>
      <button
        ref={trigger}
        type="button"
        className={styles.trigger}
        aria-label={`${label}: ${name}`}
        aria-haspopup="dialog"
        aria-expanded={open}
        onPointerEnter={() => setApproached(true)}
        onFocus={() => setApproached(true)}
        onClick={() => setOpen(true)}
      >
        {value && <CurrencyIcon currency={value} />}
        <span className={styles.name}>{name}</span>
        <ChevronDown />
      </button>
      {(approached || open) && (
        <CurrencyPopover {...choice} trigger={trigger} open={open} onClose={() => setOpen(false)} />
      )}
    </>
  );
});
