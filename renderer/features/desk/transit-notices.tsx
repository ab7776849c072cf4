import { ArrowRightLeft } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { underWayStates, type Transit } from '#shared/desk/transit-calls';
import { useQuery } from '../../data/query';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { askToConfirm } from '../../ui/confirm';
import { Row } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { DeskStore } from './desk-store';
import { HotButton } from './hot-button';
import { t } from './transit-texts';

const TONES = { sent: 'info', declined: 'warning', accepted: 'success', recalled: 'warning' } as const;

interface Props {
  transit: Transit;
  /** The first notice has the hotkeys. */
  first: boolean;
}

const TransitNotice = observer(function TransitNotice({ transit, first }: Props): ReactNode {
  const root = useRoot();
  const desk = root.store(DeskStore);
  const { id, state, from, to, cash, changedBy } = transit;
  const params = { id };
  const sum = cash.map(({ amount, currency }) => root.catalogue.money(amount, currency)).join(', ');
  const isMine = ({ till }: Transit['to']): boolean => till !== null && till.id === desk.shift?.till.id;
  const underWay = underWayStates.includes(state);
  const coming = state === 'sent' && isMine(to);

  const accept = (): void =>
    askToConfirm({
      title: `${t.accept} ${sum}`,
      description: t.acceptHint,
      submitLabel: t.accept,
      run: (_, send) => send('desk.acceptTransit', { params }),
    });
  const decline = (): void =>
    askToConfirm({
      title: `${t.decline} ${sum}`,
      description: t.declineHint,
      submitLabel: t.decline,
      withReason: true,
      run: (reason, send) => send('desk.declineTransit', { params, body: { reason } }),
    });
  const recall = (): void =>
    askToConfirm({
      title: `${t.recall} ${sum}`,
      description: t.recallHint,
      submitLabel: t.recall,
      run: (_, send) => send('desk.recallTransit', { params }),
    });

  const offers: [open: boolean, chord: string, label: string, act: () => void][] = [
    [coming, 'Alt+KeyY', t.accept, accept],
    [coming, 'Alt+KeyN', t.decline, decline],
    [underWay && !coming && (isMine(from) || root.session.is('manager')), 'Alt+KeyN', t.recall, recall],
    [!underWay, 'Alt+KeyY', t.seen, () => desk.seenTransits.add(id)],
  ];
  const buttons = offers
    .filter(([open]) => open)
    .map(([, chord, label, act]) =>
      first ? (
        <HotButton
          key={label}
          chord={chord}
          variant={act === accept ? 'primary' : undefined}
          size="small"
          onPress={act}
        >
          {label}
        </HotButton>
      ) : (
        <Button key={label} size="small" onPress={act}>
          {label}
        </Button>
      ),
    );
  const route = `${from.till?.name ?? t.vault} → ${to.till?.name ?? t.vault}`;
  return (
    <Notice
      tone={TONES[state]}
      icon={ArrowRightLeft}
      title={coming ? t.coming(sum) : `${t.state[state]}: ${sum}`}
      action={<Row gap={2}>{buttons}</Row>}
    >
      {[route, changedBy.email, transit.reason ?? transit.note].filter(Boolean).join(' · ')}
      {underWay && <div>{t.uncounted}</div>}
    </Notice>
  );
});

/** Cash on its way from or to this till, and how a colleague has just ended a transfer. */
export const TransitNotices = observer(function TransitNotices(): ReactNode {
  const root = useRoot();
  const { seenTransits } = root.store(DeskStore);
  const transits = useQuery('desk.transits', {}, { topics: ['till'] }).data ?? [];
  return transits
    .filter(
      ({ id, state, changedBy }) =>
        underWayStates.includes(state) || (changedBy.id !== root.session.user?.id && !seenTransits.has(id)),
    )
    .map((transit, index) => <TransitNotice key={transit.id} transit={transit} first={index === 0} />);
});
