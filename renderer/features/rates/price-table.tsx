import Big from 'big.js';
import { Layers, Rss, SlidersHorizontal } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Decimal } from '#shared/money/amount';
import { spelled } from '#shared/rates/price-list';
import type { ListSide } from '#shared/rates/schemas';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { language, nameOf } from '../../i18n/language';
import { formatDigits, formatUnits } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { IconButton } from '../../ui/button';
import { Text } from '../../ui/text';
import { CurrencyIcon } from '../catalogue/currency-icon';
import { Money } from '../catalogue/money';
import { stockAt, wholeStock } from '../catalogue/stock';
import { isBlock } from './price-block';
import type { PriceDraft } from './price-draft';
import { moveBetweenCells } from './price-keys';
import { samePrice, sellingBelow, sides, type Line, type Setting } from './price-line';
import { describeManner, describePrices, p } from './price-texts';
import { pauseNames } from './texts';
import styles from './price-table.module.css';

interface TableProps {
  draft: PriceDraft;
  onSetUp: (line: Line) => void;
  onPaste: (text: string, start: { asset: string; column: ListSide }) => void;
}

interface RowProps extends TableProps {
  line: Line;
  /** What one unit of the office's own stock has cost, if it has any. */
  averageCost?: Decimal | null;
}

const PriceCell = observer(function PriceCell({
  draft,
  line,
  side,
  noteId,
  onSetUp,
  onPaste,
}: RowProps & { side: ListSide; noteId: string }): ReactNode {
  // While keys go in, the text stays as typed. Afterwards it is laid out as the board will show it.
  const [typing, setTyping] = useState(false);
  const { asset, stored } = line;
  const wanted = draft.wanted(line);
  const typed = draft.edits.get(asset)?.typed[side];
  const fault = draft.faults(line)[side];
  const price = wanted.manner === 'off' ? '' : wanted[side];
  const laidOut = language() === 'ru' ? price.replace('.', ',') : price;
  const moved = draft.isChanged(line) && !samePrice(price, stored[side]);
  const readOnly = wanted.manner === 'feed';

  const press = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key === 'F2') onSetUp(line);
    else if (event.key === 'Escape' && typed !== undefined) draft.type(line, side);
    else moveBetweenCells(event);
  };
  return (
    <td>
      <div className={styles.cell}>
        {moved && stored[side] && <s>{formatDigits(stored[side])}</s>}
        <input
          name={side}
          aria-label={`${p[side]}, ${asset}`}
          aria-invalid={Boolean(fault)}
          aria-describedby={noteId}
          data-unsaved={moved || undefined}
          inputMode="decimal"
          autoComplete="off"
          spellCheck={false}
          placeholder="—"
          readOnly={readOnly}
          value={typed !== undefined && (typing || fault) ? typed : laidOut}
          onChange={({ target }) => {
            setTyping(true);
            draft.type(line, side, target.value);
          }}
          onFocus={({ target }) => target.select()}
          onBlur={() => setTyping(false)}
          onKeyDown={press}
          onPaste={(event) => {
            const text = event.clipboardData.getData('text/plain');
            if (!isBlock(text)) return;
            event.preventDefault();
            setTyping(false);
            onPaste(text, { asset, column: side });
          }}
        />
      </div>
    </td>
  );
});

const Spread = observer(function Spread({ setting }: { setting: Setting }): ReactNode {
  const { manner, buy, sell, decimals } = setting;
  if (manner === 'off' || !buy || !sell || new Big(buy).plus(sell).lte(0)) return null;
  const spread = new Big(sell).minus(buy);
  const percent = spread.times(200).div(new Big(buy).plus(sell));
  return (
    <Text tone={spread.lt(0) ? 'danger' : undefined} nowrap>
      {formatDigits(spelled(spread, decimals))}
      <small
        className={styles.percent}
      >{`${formatDigits(percent.toFixed(percent.abs().lt(100) ? 1 : 0))}%`}</small>
    </Text>
  );
});

const Stock = observer(function Stock({ code, branchId }: { code: string; branchId?: number }): ReactNode {
  const { catalogue } = useRoot();
  const amount = branchId === undefined ? wholeStock(catalogue, code) : stockAt(catalogue, code, branchId);
  return <Money amount={amount} currency={code} />;
});

const PriceRow = observer(function PriceRow(props: RowProps): ReactNode {
  const { draft, line, averageCost, onSetUp } = props;
  const { asset, pause, apart } = line;
  const noteId = useId();
  const currency = useRoot().catalogue.currencies.find((one) => one.kind === 'cash' && one.asset === asset);
  const wanted = draft.wanted(line);
  const faults = draft.faults(line);
  const remarks = draft.remarks.get(asset);
  const market = new Big(line.market).times(wanted.per);
  const cost = averageCost && new Big(averageCost).times(wanted.per).toFixed(wanted.decimals);
  const atLoss = cost && !faults.sell && sellingBelow(wanted, cost);
  const errors = [...new Set([faults.buy, faults.sell, remarks?.row])].filter(Boolean).join('. ');
  const warnings = [
    draft.isOvertaken(line) && p.colleagueSet(describePrices(line.stored)),
    remarks?.warning,
    cost && atLoss && p.belowCost(formatDigits(atLoss), formatDigits(cost)),
    pause && p.paused(pauseNames[pause]),
    apart.length > 0 && p.apart(apart.map(({ from, to }) => `${from} → ${to}`).join(', ')),
  ].filter(Boolean);
  // The empty cells of a row that was never listed say enough.
  const manner = wanted.buy && describeManner(wanted, draft.branchId !== undefined);

  return (
    <tbody data-changed={draft.isChanged(line) || undefined}>
      <tr>
        <th scope="row">
          <div className={styles.name}>
            <CurrencyIcon currency={currency ?? asset} size="small" />
            <strong>{formatUnits({ per: wanted.per, asset })}</strong>
            <span className={styles.long}>{currency && nameOf(currency)}</span>
            {manner && (
              <span title={p.manner[wanted.manner]}>
                <Badge
                  tone={wanted.manner === 'off' ? 'neutral' : 'info'}
                  icon={wanted.manner === 'feed' ? Rss : undefined}
                >
                  {manner}
                </Badge>
              </span>
            )}
            {wanted.manner !== 'off' && wanted.tiers.length > 0 && (
              <Layers className={styles.quiet} aria-label={p.tierCount(wanted.tiers.length)}>
                <title>{p.tierCount(wanted.tiers.length)}</title>
              </Layers>
            )}
          </div>
        </th>
        {sides.map((side) => (
          <PriceCell key={side} {...props} side={side} noteId={noteId} />
        ))}
        <td>
          <Spread setting={wanted} />
        </td>
        <td className={styles.quiet}>{market.gt(0) && formatDigits(market.toFixed(wanted.decimals))}</td>
        <td className={styles.quiet}>{cost && formatDigits(cost)}</td>
        <td className={styles.quiet}>
          {currency && <Stock code={currency.code} branchId={draft.branchId} />}
        </td>
        <td>
          <IconButton
            icon={SlidersHorizontal}
            size="small"
            label={p.setUp(asset)}
            excludeFromTabOrder
            onPress={() => onSetUp(line)}
          />
        </td>
      </tr>
      <tr hidden={!errors && warnings.length === 0}>
        <td id={noteId} colSpan={8} className={styles.note}>
          <Text as="div" tone="danger">
            {errors}
          </Text>
          <Text as="div" tone="warning">
            {warnings.join(' ')}
          </Text>
        </td>
      </tr>
    </tbody>
  );
});

export const PriceTable = observer(function PriceTable(props: TableProps): ReactNode {
  const { session } = useRoot();
  const position = useQuery('office.position', session.may('read-books') ? {} : null, {
    topics: ['till'],
  }).data;
  return (
    <div className={styles.frame}>
      <table className={styles.table} aria-label={p.title}>
        <thead>
          <tr>
            {[common.currency, p.buy, p.sell, p.spread, p.market, p.cost, p.stock].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
            <th scope="col">
              <span className={styles.hidden}>{common.actions}</span>
            </th>
          </tr>
        </thead>
        {props.draft.lines.map((line) => (
          <PriceRow
            key={line.asset}
            {...props}
            line={line}
            averageCost={position?.find(({ asset }) => asset === line.asset)?.averageCost}
          />
        ))}
      </table>
    </div>
  );
});
