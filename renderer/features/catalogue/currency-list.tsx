/* oxlint-disable jsx-a11y/prefer-tag-over-role -- a native option cannot hold an icon and a second line */
import { Search } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import {
  useDeferredValue,
  useId,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import type { Currency } from '#shared/rates/schemas';
import { common } from '../../i18n/common';
import { nameOf } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { isPhone } from '../../ui/device';
import { Segmented } from '../../ui/segmented';
import { CurrencyIcon } from './currency-icon';
import type { CurrencyChoice } from './currency-picker';
import { findCurrencies } from './currency-search';
import { t } from './picker-texts';
import styles from './currency-popover.module.css';

const ALL = '';
const ROWS_IN_VIEW = 8;
const rowsMovedBy: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 6, PageUp: -6 };

interface RowProps extends Pick<CurrencyChoice, 'detail' | 'onChange'> {
  id: string;
  currency: Currency;
  selected: boolean;
  focused: boolean;
}

const Row = observer(function Row(props: RowProps): ReactNode {
  const { id, currency, selected, focused, detail, onChange } = props;
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the keys stay with the search field
    <div
      id={id}
      role="option"
      className={styles.row}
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
 * A search field over a list. react-aria's list box takes more than a frame to rebuild itself. Here a keystroke
 * rewrites the rows in view, and those below them follow once it is painted.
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
  const [pointed, setPointed] = useState<Currency>();
  const filter = useRoot().catalogue.settings?.filters.find((one) => one.id === filterId);
  const found = useMemo(
    () => findCurrencies(currencies, query).filter(({ code }) => filter?.currencies.includes(code) ?? true),
    [currencies, query, filter],
  );
  const inView = found.slice(0, ROWS_IN_VIEW);
  const earlier = useDeferredValue(found);
  const below =
    found.length > ROWS_IN_VIEW ? earlier.slice(ROWS_IN_VIEW).filter((one) => !inView.includes(one)) : [];
  const focused = found.find((one) => one === pointed) ?? (query ? found[0] : undefined);

  const search = (text: string): void => {
    list.current?.scrollTo(0, 0);
    setQuery(text);
    setPointed(undefined);
    // A search covers all currencies, whichever tab was chosen.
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
      document.getElementById(`${id}${next?.code}`)?.scrollIntoView({ block: 'nearest' });
    } else if (focused) onChange(focused.code);
  };
  const row = (currency: Currency, key: string | number): ReactNode => (
    <Row
      key={key}
      id={id + currency.code}
      currency={currency}
      selected={currency.code === value?.code}
      focused={currency === focused}
      detail={detail}
      onChange={onChange}
    />
  );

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
          aria-activedescendant={focused && id + focused.code}
          placeholder={t.findCurrency}
          autoComplete="off"
          autoCorrect="off"
          autoFocus={!isPhone()}
          maxLength={100}
          value={query}
          onChange={(event) => search(event.target.value)}
          onKeyDown={steer}
        />
      </div>
      <div className={styles.results} style={{ '--rows': currencies.length } as CSSProperties}>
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
          {inView.map(row)}
          <div className={styles.below}>{below.map((currency) => row(currency, currency.code))}</div>
        </div>
        <output className={styles.none}>{found.length === 0 && t.noCurrency}</output>
      </div>
    </>
  );
});
