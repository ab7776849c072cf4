import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { BlockMatch } from '#shared/blocks/schemas';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { Permitted } from '../../stores/permitted';
import { Button } from '../../ui/button';
import { askToConfirm } from '../../ui/confirm';
import { Fact, Facts } from '../../ui/facts';
import { Row, Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Text } from '../../ui/text';
import { listName } from './list-name';
import { t } from './texts';

interface Props {
  match: BlockMatch;
  onDecided: (verdict: 'other_person' | 'same_person' | 'released') => unknown;
}

const Choices = observer(function Choices({ match, onDecided }: Props): ReactNode {
  const { ticket, likeness, holdsMoney } = match;
  async function decide(verdict: 'other_person' | 'same_person'): Promise<void> {
    await call('desk.decideMatch', { body: { ticket, verdict } });
    await onDecided(verdict);
  }
  const release = (): void =>
    askToConfirm({
      title: t.match.release,
      description: t.match.releaseHint,
      submitLabel: t.match.release,
      withReason: true,
      run: (reason) =>
        call('office.releaseMatch', { body: { ticket, reason } }).then(() => onDecided('released')),
    });

  if (likeness !== 'certain') {
    return (
      <Permitted to="check-identity">
        <Row>
          <Button onPress={() => decide('other_person')}>{t.match.otherPerson}</Button>
          <Button onPress={() => decide('same_person')}>{t.match.samePerson}</Button>
        </Row>
      </Permitted>
    );
  }
  return (
    holdsMoney && (
      <Row justify="space-between">
        <Text>{t.match.held}</Text>
        <Permitted to="block-customers">
          <Button onPress={release}>{t.match.release}</Button>
        </Permitted>
      </Row>
    )
  );
});

/** Both sides of a match and its reason, with what the person at the screen may decide. */
export const MatchNotice = observer(function MatchNotice({ match, onDecided }: Props): ReactNode {
  const { role, kind, seen, listed, reason, list, likeness } = match;
  return (
    <Notice tone={likeness === 'certain' ? 'danger' : 'warning'} title={t.match.likeness[likeness]}>
      <Stack gap={1}>
        <Facts>
          <Fact label={t.match.role[role]}>
            <Text strong>{seen}</Text>
          </Fact>
          {kind === 'name' && (
            <Fact label={t.listed}>
              <Text strong>{listed}</Text>
            </Fact>
          )}
          <Fact label={common.reason}>{reason}</Fact>
          {list && <Fact label={t.lists.label}>{listName(list)}</Fact>}
        </Facts>
        <Choices match={match} onDecided={onDecided} />
      </Stack>
    </Notice>
  );
});

export const ClaimMatches = observer(function ClaimMatches({ uuid }: { uuid: string }): ReactNode {
  const matches = useQuery(
    'desk.claimMatches',
    { params: { uuid } },
    { topics: ['claim', 'verification'], key: uuid },
  );
  return matches.data?.map((match) => (
    <MatchNotice key={match.ticket} match={match} onDecided={matches.refresh} />
  ));
});
