import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { InboxLine } from '#shared/payments/calls';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { Permitted } from '../../stores/permitted';
import { useRoot } from '../../stores/root';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Fact, Facts } from '../../ui/facts';
import { Row } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Text } from '../../ui/text';
import { currencyName } from '../catalogue/currency-name';
import { shortAccount } from '../reserves/account-name';
import { t } from './inbox-texts';
import { partyOf, signedSum, timeOf } from './line-words';
import { UndoButton } from './undo-button';

const LineFacts = observer(function LineFacts({ line }: { line: InboxLine }): ReactNode {
  const { catalogue } = useRoot();
  const { currency, fee, purpose } = line;
  const accounts = useQuery('desk.accounts', { params: { code: currency } }, { topics: ['catalogue'] }).data;
  const account = accounts?.find(({ id }) => id === line.accountId)?.account;
  const party = partyOf(line).join(' · ');
  return (
    <Facts>
      {party && <Fact label={line.direction === 'in' ? t.payer : t.payee}>{party}</Fact>}
      {purpose && <Fact label={t.purpose}>{purpose}</Fact>}
      <Fact label={t.account}>{account && shortAccount(catalogue.currency(currency), account)}</Fact>
      {(line.reference || line.source === 'api') && (
        <Fact label={t.reference}>
          <Text mono size="small">
            {line.reference ?? line.externalId}
          </Text>
        </Fact>
      )}
      {fee && (
        <Fact label={t.fee}>{`${fee.amount} ${fee.asset}${fee.booked ? '' : ` · ${t.feeUnbooked}`}`}</Fact>
      )}
      {line.explanation && (
        <Fact label={t.explainedBy}>{line.explainedBy ?? (line.booked ? t.byItself : t.byRecord)}</Fact>
      )}
    </Facts>
  );
});

interface Props {
  line: InboxLine;
  onChange: () => void;
  /** The choices, for a line that is unexplained. */
  children?: ReactNode;
}

export const LineCard = observer(function LineCard({ line, onChange, children }: Props): ReactNode {
  const { catalogue, session } = useRoot();
  const { id, state, doubt, alarm, claim } = line;
  const keep = (): void =>
    askToConfirm({
      title: t.keep,
      description: t.keepHint,
      submitLabel: t.keep,
      withReason: true,
      run: (reason, send) => send('office.dismissAlarm', { params: { id }, body: { reason } }).then(onChange),
    });
  return (
    <Card
      title={signedSum(catalogue, line)}
      description={[currencyName(catalogue, line.currency), timeOf(line), t.source[line.source]].join(' · ')}
    >
      <LineFacts line={line} />
      {alarm && <Notice tone="danger">{t.alarm[alarm]}</Notice>}
      {state === 'confirming' && <Notice>{t.confirmingHint}</Notice>}
      {state === 'unexplained' && doubt && <Notice tone="warning">{t.why[doubt]}</Notice>}
      <Permitted to="settle-claims">{children}</Permitted>
      {(claim || line.explanation) && (
        <Row>
          {claim && (
            <LinkButton size="small" to={`/desk/claims/${claim.uuid}`}>
              {common.claim(claim.number)}
            </LinkButton>
          )}
          {line.explanation && session.may('settle-claims') && <UndoButton line={line} onDone={onChange} />}
          {alarm && session.may('supervise') && (
            <Button size="small" onPress={keep}>
              {t.keep}
            </Button>
          )}
        </Row>
      )}
    </Card>
  );
});
