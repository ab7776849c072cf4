import { X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useRoot } from '../../stores/root';
import { IconButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { reveal } from '../../ui/reveal';
import { Text } from '../../ui/text';
import { Money } from '../catalogue/money';
import { titleOf } from './cash-directions';
import type { DealLine } from './deal-line';
import { DealStore } from './deal-store';
import { useHotkeys } from './hotkeys';
import { t } from './receipt-texts';
import styles from './receipt-lines.module.css';

const Line = observer(function Line({ line }: { line: DealLine }): ReactNode {
  const deal = useRoot().store(DealStore);
  const { chosen, asked, rate, special } = line;
  return (
    <li ref={line === deal.lines.at(-1) ? reveal : undefined}>
      <span>{chosen && titleOf(chosen)}</span>
      <Text size="small" tone={special ? 'info' : 'neutral'}>
        {rate}
      </Text>
      <strong>
        {asked && (
          <>
            <Money amount={asked.give} currency={asked.from} /> →{' '}
            <Money amount={asked.get} currency={asked.to} />
          </>
        )}
      </strong>
      <IconButton
        icon={X}
        size="small"
        label={t.removeLine}
        isDisabled={deal.locked}
        onPress={() => deal.remove(line)}
      />
    </li>
  );
});

/** The lines of a deal in several currencies. The last is the form's, once it has figures. */
export const ReceiptLines = observer(function ReceiptLines(): ReactNode {
  const deal = useRoot().store(DealStore);
  const removeLast = (): void => deal.remove(deal.lines.at(-1));
  useHotkeys({ Minus: removeLast, NumpadSubtract: removeLast });
  return (
    <Card>
      <ol className={styles.lines} aria-label={t.lines}>
        {deal.lines.map((line, index) => (
          // oxlint-disable-next-line react/no-array-index-key -- a line is known by its place alone
          <Line key={index} line={line} />
        ))}
      </ol>
    </Card>
  );
});
