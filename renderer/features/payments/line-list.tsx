import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { InboxLine } from '#shared/payments/calls';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { reveal } from '../../ui/reveal';
import { currencyName } from '../catalogue/currency-name';
import { useHotkeys } from '../desk/hotkeys';
import { t } from './inbox-texts';
import { partyOf, signedSum, standingOf, timeOf } from './line-words';
import styles from './inbox.module.css';

interface Props {
  lines: InboxLine[];
  chosen: InboxLine | undefined;
  onChoose: (id: number) => void;
}

/** The arrows move the choice wherever the focus is, and the focus follows. */
export const LineList = observer(function LineList({ lines, chosen, onChoose }: Props): ReactNode {
  const { catalogue } = useRoot();
  const step = (by: number): void => {
    const next = chosen ? lines[lines.indexOf(chosen) + by] : lines[0];
    if (!next) return;
    onChoose(next.id);
    document.getElementById(`line-${next.id}`)?.focus();
  };
  useHotkeys({ ArrowDown: () => step(1), ArrowUp: () => step(-1) });
  return (
    <ul className={styles.lines} aria-label={t.title}>
      {lines.map((line) => {
        const { tone, text } = standingOf(line);
        const isChosen = line === chosen;
        return (
          <li key={line.id}>
            <button
              type="button"
              id={`line-${line.id}`}
              ref={isChosen ? reveal : undefined}
              aria-current={isChosen}
              tabIndex={line === (chosen ?? lines[0]) ? 0 : -1}
              onClick={() => onChoose(line.id)}
            >
              <span>
                <strong>{signedSum(catalogue, line)}</strong> {partyOf(line)[0]}
              </span>
              <Badge tone={tone}>{text}</Badge>
              <small>
                {[currencyName(catalogue, line.currency), line.purpose].filter(Boolean).join(' · ')}
              </small>
              <small>{timeOf(line)}</small>
            </button>
          </li>
        );
      })}
    </ul>
  );
});
