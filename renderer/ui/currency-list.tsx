/* oxlint-disable jsx-a11y/prefer-tag-over-role -- a native option cannot hold an icon and a second line */
import { Search } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useDeferredValue, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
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
const ROWS_IN_VIEW = 8;
const rowsMovedBy: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 6, PageUp: -6 };

interface RowProps extends Pick<CurrencyChoice, 'detail' | 'onChange'> {
  id: string;
  currency: Currency;
  hidden: boolean;
  selected: boolean;
  focused: boolean;
}

const Row = observer(function Row(props: RowProps): ReactNode {
  const { id, currency, hidden, selected, focused, detail, onChange } = props;
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the keys stay with the search field
    <div
      id={id}
      role="option"
      className={styles.row}
      hidden={hidden}
      aria-selected={selected}
      data-focused={focused || undefined}
      onClick={() => onChange(currency.code)}
    >
      <CurrencyIcon currency={currency} />
      <span className={styles.names}>
        <span>{nameOf(currency)}</span> <small>{currency.code}</small>
      </span>
      {detail && <small>{detail(currency)}</small>}
    </div>
  );
});

interface TabsProps extends Pick<CurrencyChoice, 'currencies'> {
  value: string;
  onChange: (filterId: string) => void;
}

const Tabs = observer(function Tabs({ currencies, ...choice }: TabsProps): ReactNode {
  const offered = new Set(currencies.map(({ code }) => code));
  const tabs = (useRoot().catalogue.settings?.filters ?? [])
    .filter((filter) => filter.currencies.some((code) => offered.has(code)))
    .map((filter) => ({ value: filter.id, label: nameOf(filter) }));
  if (tabs.length < 2) return null;
  return (
    <Segmented {...choice} label={t.currencyGroups} options={[{ value: ALL, label: common.all }, ...tabs]} />
  );
});

/**
 * A search field over a list. Rows are drawn once and a keystroke only hides some, since react-aria's
 * list box takes more than a frame to rebuild itself.
 */
export const CurrencyList = observer(function CurrencyList({
  label,
  currencies,
  value,
  onChange,
  detail,
}: CurrencyChoice): ReactNode {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const [query, setQuery] = useState('');
  const [filterId, setFilterId] = useState(ALL);
  const [pointed, setPointed] = useState<string>();
  const filter = useRoot().catalogue.settings?.filters.find((one) => one.id === filterId);
  const found = findCurrencies(currencies, query)
    .map(({ code }) => code)
    .filter((code) => filter?.currencies.includes(code) ?? true);
  // Rows that come back out of sight can wait until the keystroke is painted.
  const earlier = new Set(findCurrencies(currencies, useDeferredValue(query)).map(({ code }) => code));
  const shown = new Set(found.filter((code, index) => index < ROWS_IN_VIEW || earlier.has(code)));
  const focused = found.find((code) => code === pointed) ?? (query ? found[0] : undefined);

  const search = (text: string): void => {
    list.current?.scrollTo(0, 0);
    setQuery(text);
    setPointed(undefined);
    // What is asked for by name must be found under any tab.
    setFilterId(ALL);
  };
  const steer = (event: KeyboardEvent): void => {
    const rows = rowsMovedBy[event.key];
    if (!rows && event.key !== 'Enter') return;
    event.preventDefault();
    if (rows) {
      const from = focused ? found.indexOf(focused) : -1;
      const next = found[Math.max(0, Math.min(found.length - 1, from + rows))];
      setPointed(next);
      document.getElementById(`${id}${next}`)?.scrollIntoView({ block: 'nearest' });
    } else if (focused) onChange(focused);
  };

  return (
    <>
      <Tabs currencies={currencies} value={filterId} onChange={setFilterId} />
      <div className={styles.search}>
        <Search />
        <input
          role="combobox"
          aria-label={common.search}
          aria-autocomplete="list"
          aria-expanded={found.length > 0}
          aria-controls={id}
          aria-activedescendant={focused && id + focused}
          placeholder={t.findCurrency}
          autoComplete="off"
          autoFocus
          maxLength={100}
          value={query}
          onChange={(event) => search(event.target.value)}
          onKeyDown={steer}
        />
      </div>
      <div
        ref={list}
        id={id}
        role="listbox"
        aria-label={label}
        className={styles.list}
        tabIndex={-1}
        hidden={found.length === 0}
        // A press on the scroll bar leaves the keys with the search field.
        onMouseDown={(event) => event.preventDefault()}
      >
        {currencies.map((currency) => (
          <Row
            key={currency.code}
            id={id + currency.code}
            currency={currency}
            hidden={!shown.has(currency.code)}
            selected={currency.code === value?.code}
            focused={currency.code === focused}
            detail={detail}
            onChange={onChange}
          />
        ))}
      </div>
      <output className={styles.none}>{found.length === 0 && t.noCurrency}</output>
    </>
  );
});
