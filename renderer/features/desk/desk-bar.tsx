import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { Group } from 'react-aria-components';
import type { Feature } from '#shared/first-start/features';
import { call } from '../../data/client';
import { FeaturesStore } from '../../stores/features-store';
import { useRoot } from '../../stores/root';
import { modal } from '../../ui/modal-store';
import { toast } from '../../ui/toast-store';
import OfficeTime from '../catalogue/office-time';
import { DeskNotices } from './desk-notices';
import { DeskStore } from './desk-store';
import { DocumentDialog } from './document-dialog';
import { HotButton } from './hot-button';
import { MovementDialog } from './movement-dialog';
import { openPrinterDialog } from './printer-dialog';
import { canReverse, ReversalDialog } from './reversal-dialog';
import { t } from './texts';
import { TransitNotices } from './transit-notices';
import { VisitDialog } from './visit-dialog';
import styles from './desk-bar.module.css';

type Key = [chord: string, label: string, needs: Feature[], act: (() => unknown) | null | undefined];

/** On every page of the desk: shows its notices, and the hotkeys of what the office uses. */
export default observer(function DeskBar(): ReactNode {
  const root = useRoot();
  const { shift, recent } = root.store(DeskStore);
  const branchId = shift?.branch.id;
  useEffect(() => {
    if (branchId) call('/front-api/board/branch', { branchId }).catch(toast.failure);
  }, [branchId]);

  const go = (path: string) => (): void => void root.navigate(path);
  const open = (dialog: ReactNode) => (): void => modal.open(dialog);
  const [last] = recent;
  const lastDeal = recent.find(canReverse);
  const features = root.store(FeaturesStore);
  const toShift = go(shift ? `/desk/shifts/${shift.id}/close` : '/desk/deal');
  const allKeys: Key[] = [
    ['F1', t.key.claims, ['claims'], go('/desk')],
    ['F2', t.key.deal, ['cash'], go('/desk/deal')],
    ['F3', t.key.visit, ['cash', 'claims'], open(<VisitDialog />)],
    ['F4', t.key.register, ['cash'], go('/desk/register')],
    ['F6', t.key.movement, ['cash'], shift && open(<MovementDialog shift={shift} />)],
    ['F7', t.key.report, ['cash'], shift && go(`/desk/shifts/${shift.id}`)],
    ['F8', t.key.reversal, ['cash'], lastDeal && open(<ReversalDialog document={lastDeal} />)],
    ['F9', shift ? t.closeShift : t.openShift, ['cash'], toShift],
    ['F10', t.key.reprint, ['cash'], last && open(<DocumentDialog document={last} />)],
    ['Alt+KeyP', t.key.printer, [], openPrinterDialog],
    ['Alt+KeyB', t.key.board, ['cash'], () => call('/front-api/board/toggle')],
  ];
  const keys = allKeys.filter(([, , needs]) => needs.every((feature) => features.uses(feature)));
  return (
    <>
      <OfficeTime timeZone={shift?.branch.timeZone} />
      <DeskNotices />
      <TransitNotices />
      <Group className={styles.bar} aria-label={t.hotkeys}>
        {keys.map(([chord, label, , act]) => (
          <HotButton
            key={chord}
            chord={chord}
            variant="quiet"
            size="small"
            excludeFromTabOrder
            isDisabled={!act}
            onPress={act ?? undefined}
          >
            {label}
          </HotButton>
        ))}
      </Group>
    </>
  );
});
