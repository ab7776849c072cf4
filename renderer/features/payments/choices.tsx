import { observer } from 'mobx-react-lite';
import { useState, type ComponentType, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { InboxLine, LineMeaning, Suggestion } from '#shared/payments/calls';
import { meaningsOpenTo, speaksAgainst } from '#shared/payments/lines';
import { common } from '../../i18n/common';
import { formatDateTime } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { ClaimStatusBadge } from '../../ui/claim-status';
import { askToConfirm } from '../../ui/confirm';
import { Grow, Row, Stack } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Text } from '../../ui/text';
import { HotButton } from '../desk/hot-button';
import { HintFacts } from '../queue/hint-facts';
import { ClaimDialog, CostDialog, EarlierDialog, TransferDialog, type DialogProps } from './explain-dialogs';
import { t } from './inbox-texts';
import styles from './inbox.module.css';

/** Choices that have only just appeared have not been read, so a key that comes this soon was meant for those before. */
const READING_MS = 400;

/** A meaning with no dialog needs nothing more than its key. */
const others: [keyof typeof t.meaning, chord: string, dialog?: ComponentType<DialogProps>][] = [
  ['claim', 'KeyC', ClaimDialog],
  ['unmatched', 'KeyU'],
  ['owner', 'KeyO'],
  ['transfer', 'KeyT', TransferDialog],
  ['cost', 'KeyX', CostDialog],
  ['earlier', 'KeyB', EarlierDialog],
];

function meaningIn({ claim, recorded }: Suggestion): LineMeaning {
  return recorded
    ? { as: 'recorded', transactionId: recorded.transactionId }
    : { as: 'claim', claimNumber: claim?.number ?? 0 };
}

const Suggested = observer(function Suggested({
  suggestion,
  currency,
}: {
  suggestion: Suggestion;
  currency: string;
}): ReactNode {
  const { claim, recorded, amount, clues } = suggestion;
  const about = recorded ? [t.recordedAt(formatDateTime(recorded.at))] : [claim?.email];
  return (
    <Stack gap={0.5}>
      <Row>
        {claim ? (
          <Link to={`/desk/claims/${claim.uuid}`}>{common.claim(claim.number)}</Link>
        ) : (
          recorded && t.explanation[recorded.explanation]
        )}
        <Text strong nowrap>
          {useRoot().catalogue.money(amount, currency)}
        </Text>
        {claim && <ClaimStatusBadge status={claim.status} />}
      </Row>
      <Text tone="neutral" size="small">
        {about.filter(Boolean).join(' · ')}
      </Text>
      {claim && <HintFacts uuid={claim.uuid} hints={claim.hints} />}
      <Row gap={0.5}>
        {clues.map((clue) => (
          <Badge key={clue} tone={speaksAgainst(clue) ? 'danger' : 'neutral'}>
            {t.clue[clue]}
          </Badge>
        ))}
      </Row>
    </Stack>
  );
});

interface Props extends DialogProps {
  line: InboxLine;
  /** Explains with no dialog. */
  explainNow: (meaning: LineMeaning) => Promise<unknown>;
}

/** What an unexplained line may be, each on a key. Give it a React key that changes with its choices. */
export const Choices = observer(function Choices({ line, explain, explainNow }: Props): ReactNode {
  const { session } = useRoot();
  const open = meaningsOpenTo(session.permissions, line.direction);
  const [shownAtMs] = useState(() => performance.now());
  const onceRead = (meaning: LineMeaning): unknown =>
    performance.now() - shownAtMs > READING_MS && explainNow(meaning);
  const verbOf = ({ recorded }: Suggestion): string =>
    recorded ? t.tie : line.direction === 'in' ? t.count : t.record;

  function take(suggestion: Suggestion): unknown {
    const against = suggestion.clues.filter(speaksAgainst).map((clue) => t.clue[clue]);
    if (against.length === 0) return onceRead(meaningIn(suggestion));
    return askToConfirm({
      title: suggestion.claim ? common.claim(suggestion.claim.number) : t.tie,
      description: t.despite(against.join(', ')),
      submitLabel: verbOf(suggestion),
      danger: true,
      run: (_, send) => explain(meaningIn(suggestion), send),
    });
  }

  return (
    <>
      {line.suggestions.map((suggestion, index) => (
        <div key={index} className={styles.suggestion}>
          <Grow>
            <Suggested suggestion={suggestion} currency={line.currency} />
          </Grow>
          <HotButton chord={`Digit${index + 1}`} onPress={() => take(suggestion)}>
            {verbOf(suggestion)}
          </HotButton>
        </div>
      ))}
      <div className={styles.others}>
        {others
          .filter(([as]) => open.includes(as))
          .map(([as, chord, Dialog]) => (
            <HotButton
              key={as}
              size="small"
              chord={chord}
              onPress={() =>
                Dialog
                  ? modal.open(<Dialog line={line} explain={explain} />)
                  : onceRead({ as: as as 'unmatched' | 'owner', note: '' })
              }
            >
              {t.meaning[as]}
            </HotButton>
          ))}
      </div>
      {!session.may('keep-books') && (
        <Text tone="neutral" size="small">
          {t.managersOnly}
        </Text>
      )}
    </>
  );
});
