import { ArrowRightLeft, Truck } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Shift } from '#shared/desk/schemas';
import { underWayStates, type Transit } from '#shared/desk/transit-calls';
import { useQuery } from '../../data/query';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { askToConfirm } from '../../ui/confirm';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { DeskStore } from './desk-store';
import { HotButton } from './hot-button';
import { ReceiveDialog } from './shipment-dialogs';
import { isShipment, routeOf, sumsOf, toneOf } from './transit-summary';
import { t } from './transit-texts';

interface Props {
  transit: Transit;
  /** The first notice has the hotkeys, and cash that waits to be taken in comes first. */
  first: boolean;
}

function isComingTo(shift: Shift | null | undefined, { state, to }: Transit): boolean {
  return state === 'sent' && (to.till ? to.till.id === shift?.till.id : to.branchId === shift?.branch.id);
}

const TransitNotice = observer(function TransitNotice({ transit, first }: Props): ReactNode {
  const root = useRoot();
  const desk = root.store(DeskStore);
  const { catalogue, session } = root;
  const { id, state, from, cash, changedBy } = transit;
  const params = { id };
  // A shipment's sums are all in its dialog. Between tills they are checked against this line.
  const sum = sumsOf(cash, catalogue, isShipment(transit) ? undefined : Infinity);
  const missing = cash.flatMap(({ currency, missing: amount }) => (amount ? { currency, amount } : []));
  const shipped = isShipment(transit);
  const sentFromHere = from.till !== null && from.till.id === desk.shift?.till.id;
  const underWay = underWayStates.includes(state);
  const coming = isComingTo(desk.shift, transit);
  const supervises = ({ branchId }: Transit['to']): boolean =>
    session.may('supervise') && session.reaches(branchId);
  const mayAccept = coming || (state === 'sent' && shipped && supervises(transit.to));
  const mayRecall = underWay && !coming && (sentFromHere || supervises(transit.from));

  const accept = (): void =>
    shipped
      ? modal.open(<ReceiveDialog shipment={transit} />)
      : askToConfirm({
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
    [mayAccept, 'Alt+KeyY', t.accept, accept],
    [coming, 'Alt+KeyN', t.decline, decline],
    [mayRecall, 'Alt+KeyN', t.recall, recall],
    [!underWay, 'Alt+KeyY', t.seen, () => desk.seenTransits.add(id)],
  ];
  const buttons = offers
    .filter(([open]) => open)
    .map(([, chord, label, act]) =>
      first ? (
        <HotButton
          key={label}
          chord={chord}
          variant={act === accept && coming ? 'primary' : undefined}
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
  return (
    <Notice
      tone={toneOf(transit)}
      icon={shipped ? Truck : ArrowRightLeft}
      title={coming ? t.coming(sum) : `${t.state[state]}: ${sum}`}
      action={<Row gap={2}>{buttons}</Row>}
    >
      {[routeOf(transit, catalogue), changedBy.email, transit.carrier, transit.reason ?? transit.note]
        .filter(Boolean)
        .join(' · ')}
      {underWay && <div>{shipped ? t.unreserved : t.uncounted}</div>}
      {missing.length > 0 && <div>{t.missing(sumsOf(missing, catalogue, Infinity))}</div>}
    </Notice>
  );
});

/** Cash on its way from or to this till or its branch, and how a colleague has just ended a transfer. */
export const TransitNotices = observer(function TransitNotices(): ReactNode {
  const root = useRoot();
  const { seenTransits, shift } = root.store(DeskStore);
  const transits = useQuery('desk.transits', {}, { topics: ['till'] }).data ?? [];
  return transits
    .filter(
      ({ id, state, changedBy }) =>
        underWayStates.includes(state) || (changedBy.id !== root.session.user?.id && !seenTransits.has(id)),
    )
    .toSorted((a, b) => Number(isComingTo(shift, b)) - Number(isComingTo(shift, a)))
    .map((transit, index) => <TransitNotice key={transit.id} transit={transit} first={index === 0} />);
});
