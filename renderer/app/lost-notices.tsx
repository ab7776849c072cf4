import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { KeyedCallName } from '#shared/bridge/requests';
import { type LostRequest, lostRequests } from '../data/lost-requests';
import { bookedCash } from '../features/desk/booked-cash';
import { HotButton } from '../features/desk/hot-button';
import { common } from '../i18n/common';
import { localize } from '../i18n/language';
import { useRoot } from '../stores/root';
import { Button } from '../ui/button';
import { Moment } from '../ui/moment';
import { Notice } from '../ui/notice';
import { operations, t } from './lost-texts';

function factsOf(request: LostRequest): string[] {
  const operation = operations[request.name as KeyedCallName];
  const claim = request.reply as { uuid?: string; number?: number } | undefined;
  return [
    ...(operation ? [localize(operation)] : []),
    ...(claim?.uuid && claim.number ? [common.claim(claim.number)] : []),
    ...bookedCash(request),
  ];
}

const SeenButton = observer(function SeenButton(): ReactNode {
  const props = { size: 'small', onPress: () => lostRequests.dismiss(), children: t.seen } as const;
  return useRoot().session.isStaff ? <HotButton chord="Alt+KeyO" {...props} /> : <Button {...props} />;
});

/** What became of the requests whose forms have gone. It stands above every page until it is dismissed. */
export default observer(function LostNotices(): ReactNode {
  const firstKnown = lostRequests.all.find(({ outcome }) => outcome);
  return lostRequests.all.map((request) => {
    const { key, outcome, sentAt } = request;
    const facts = factsOf(request);
    return (
      <Notice
        key={key}
        tone={outcome === 'done' ? 'success' : 'warning'}
        title={t[outcome ?? 'unknown']}
        action={request === firstKnown && <SeenButton />}
      >
        <p>
          {sentAt && <Moment at={sentAt} />}
          {sentAt && facts.length > 0 && ' · '}
          {facts.join(' · ')}
        </p>
        {outcome !== 'done' && <p>{outcome ? t.voidHint : t.unknownHint}</p>}
      </Notice>
    );
  });
});
