import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Claim } from '#shared/claims/schemas';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { useRoot } from '../../stores/root';
import { Button, LinkButton } from '../../ui/button';
import { askToConfirm } from '../../ui/confirm';
import { Row } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { t } from './gate-texts';

/** Tells the cashier, before they pay, that the claim is part of a split sum which nobody has reviewed. */
export const FlagNotice = observer(function FlagNotice({ claim }: { claim: Claim }): ReactNode {
  const { uuid, number, actions, history } = claim;
  const wasChecked = history.some(({ event }) => event === 'verified');
  const asks = useRoot().session.may('check-identity') && actions.includes('pay-out') && !wasChecked;
  const flags = useQuery('desk.flags', asks ? { query: { claimNumber: number } } : null, {
    topics: ['verification'],
  });
  if (!asks || !flags.data?.results.some(({ cause }) => cause === 'split')) return null;
  const startCheck = (): void =>
    askToConfirm({
      title: t.startCheck,
      description: t.startCheckHint,
      submitLabel: t.startCheck,
      run: () => call('desk.startCheck', { params: { uuid } }),
    });
  return (
    <Notice
      tone="warning"
      title={t.cause.split}
      action={
        <Row>
          <LinkButton size="small" to="/desk/verifications?state=flags">
            {t.seeParts}
          </LinkButton>
          <Button size="small" onPress={startCheck}>
            {t.startCheck}
          </Button>
        </Row>
      }
    >
      {t.inSplit}
    </Notice>
  );
});
