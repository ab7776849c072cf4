import { Search } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode, type RefObject } from 'react';
import {
  Autocomplete,
  Dialog,
  Input,
  ListBox,
  ListBoxItem,
  ListLayout,
  Popover,
  TextField,
  Virtualizer,
} from 'react-aria-components';
import type { Currency } from '#shared/rates/schemas';
import { useRoot } from '../app/root';
import { common } from '../i18n/common';
import { nameOf } from '../i18n/language';
import { CurrencyIcon } from './currency-icon';
import type { CurrencyChoice } from './currency-picker';
import { findCurrencies } from './currency-search';
import { t } from './field-texts';
import { Segmented } from './segmented';
import styles from './currency-popover.module.css';

const ALL = '';
const rows = { estimatedRowHeight: 52 };

const CurrencyRow = observer(function CurrencyRow({
  currency,
  detail,
}: Pick<CurrencyChoice, 'detail'> & { currency: Currency }): ReactNode {
  return (
    <>
      <CurrencyIcon currency={currency} />
      <span className={styles.names}>
        <span>{nameOf(currency)}</span> <small>{currency.code}</small>
      </span>
      {detail && <small>{detail(currency)}</small>}
    </>
  );
});

const CurrencyList = observer(function CurrencyList({
  label,
  currencies,
  value,
  onChange,
  detail,
}: CurrencyChoice): ReactNode {
  const [query, setQuery] = useState('');
  const [filterId, setFilterId] = useState(ALL);
  const offered = new Set(currencies.map(({ code }) => code));
  const { catalogue, session, state } = useRoot();
  const filters = (catalogue.settings?.filters ?? []).filter((filter) =>
    filter.currencies.some((code) => offered.has(code)),
  );
  const members = new Set(filters.find(({ id }) => id === filterId)?.currencies ?? offered);
  const found = findCurrencies(currencies, query).filter(({ code }) => members.has(code));
  const search = (text: string): void => {
    setQuery(text);
    // What is asked for by name must be found under any tab.
    setFilterId(ALL);
  };

  return (
    <>
      {filters.length > 1 && (
        <Segmented
          label={t.currencyGroups}
          value={filterId}
          onChange={setFilterId}
          options={[
            { value: ALL, label: common.all },
            ...filters.map((filter) => ({ value: filter.id, label: nameOf(filter) })),
          ]}
        />
      )}
      <Autocomplete inputValue={query} onInputChange={search}>
        {/* On a kiosk, focus would raise the on-screen keyboard over the list. */}
        <TextField
          aria-label={common.search}
          className={styles.search}
          autoFocus={!state.kiosk || session.is('cashier')}
          maxLength={100}
        >
          <Search />
          <Input placeholder={t.findCurrency} />
        </TextField>
        <Virtualizer layout={ListLayout} layoutOptions={rows}>
          <ListBox
            aria-label={label}
            className={styles.list}
            items={found}
            selectionMode="single"
            escapeKeyBehavior="none"
            selectedKeys={value ? [value.code] : []}
            // Choosing the current one again comes as an empty selection.
            onSelectionChange={([code = value?.code]) => onChange(String(code))}
            renderEmptyState={() => <p className={styles.none}>{t.noCurrency}</p>}
          >
            {(currency) => (
              <ListBoxItem id={currency.code} textValue={nameOf(currency)} className={styles.row}>
                <CurrencyRow currency={currency} detail={detail} />
              </ListBoxItem>
            )}
          </ListBox>
        </Virtualizer>
      </Autocomplete>
    </>
  );
});

interface Props extends CurrencyChoice {
  trigger: RefObject<HTMLElement | null>;
  open: boolean;
  onClose: () => void;
}

export default function CurrencyPopover({ trigger, open, onClose, onChange, ...choice }: Props): ReactNode {
  const choose = (code: string): void => {
    onChange(code);
    onClose();
  };
  return (
    <Popover
      className={styles.popover}
      placement="bottom start"
      offset={4}
      triggerRef={trigger}
      isOpen={open}
      onOpenChange={onClose}
    >
      <Dialog aria-label={choice.label} className={styles.dialog}>
        <CurrencyList {...choice} onChange={choose} />
      </Dialog>
    </Popover>
  );
}
