import { Printer } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { BookedDeal } from '#shared/desk/calls';
import type { TillDocument } from '#shared/desk/schemas';
import { type LostRequest, lostRequests } from '../../data/lost-requests';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Notice } from '../../ui/notice';
import { isNegative, magnitudeOf } from '../catalogue/amount-sign';
import { DeskStore } from './desk-store';
import { documentTitle, printed } from './figures';
import { HotButton } from './hot-button';
import { words } from './slip-texts';
import { t } from './texts';

function documentIn({ name, reply }: LostRequest): TillDocument | undefined {
  if (!reply) return undefined;
  if (name === 'desk.deal' || name === 'office.paperDeal') return (reply as BookedDeal).receipt;
  return name === 'desk.moveCash' || name === 'desk.reverseDeal' ? (reply as TillDocument) : undefined;
}

function describe(request: LostRequest): string | undefined {
  if (request.outcome === 'void') return t.lostVoidHint;
  const document = documentIn(request);
  const cash = document?.cash.map(
    ({ amount, asset }) =>
      `${isNegative(amount) ? words.given : words.taken} ${printed(magnitudeOf(amount), asset)}`,
  );
  return document && [documentTitle(document), ...(cash ?? [])].join(' · ');
}

export const DeskNotices = observer(function DeskNotices(): ReactNode {
  const root = useRoot();
  const desk = root.store(DeskStore);
  const lost = lostRequests.all.filter(({ outcome }) => outcome);
  const { unprinted } = desk;
  return (
    <>
      {lost.map((request, index) => (
        <Notice
          key={index}
          tone={request.outcome === 'done' ? 'success' : 'warning'}
          title={request.outcome === 'done' ? t.lostDone : t.lostVoid}
          action={
            index === 0 && (
              <HotButton chord="Alt+KeyO" size="small" onPress={() => lostRequests.dismiss()}>
                {t.seen}
              </HotButton>
            )
          }
        >
          {describe(request)}
        </Notice>
      ))}
      {unprinted && (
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
      )}
    </>
  );
});
