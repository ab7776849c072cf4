import { Printer } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Notice } from '../../ui/notice';
import { DeskStore } from './desk-store';
import { documentTitle } from './figures';
import { HotButton } from './hot-button';
import { t } from './texts';

export const DeskNotices = observer(function DeskNotices(): ReactNode {
  const desk = useRoot().store(DeskStore);
  const { unprinted } = desk;
  return (
    unprinted && (
      <Notice
        tone="warning"
        icon={Printer}
        title={t.unprinted(documentTitle(unprinted.document))}
        action={
          <HotButton chord="Alt+KeyR" size="small" onPress={() => desk.print(unprinted.document)}>
            {common.retry}
          </HotButton>
        }
      >
        {unprinted.reason}
      </Notice>
    )
  );
});
