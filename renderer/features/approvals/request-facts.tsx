import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Approvable, ApprovalRequest } from '#shared/desk/approval-calls';
import { common } from '../../i18n/common';
import { nameOf } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { Fact, Facts } from '../../ui/facts';
import { Text } from '../../ui/text';
import { t } from './texts';

export function titleOf(action: Approvable): string {
  if (action.kind === 'visit_reversal') return t.visitReversal(action.claimNumber);
  if (action.kind !== 'sending') return t[action.kind];
  return action.of === 'unmatched' ? t.unmatched : t[action.of](action.number);
}

/** Exactly what is to be approved. The cashier and the manager see the same. */
export const RequestFacts = observer(function RequestFacts({
  action,
  exchanges = [],
  listedGet,
  payments = [],
  branchId,
  note,
}: Partial<ApprovalRequest> & { action: Approvable }): ReactNode {
  const { catalogue } = useRoot();
  const branch = catalogue.branches.find(({ id }) => id === branchId);
  const onRail = (amount: string, code: string): string => {
    const currency = catalogue.currency(code);
    return `${catalogue.money(amount, code)} (${currency ? nameOf(currency) : code})`;
  };
  return (
    <Facts>
      {exchanges.length > 0 && (
        <Fact label={t.exchange}>
          {exchanges.map(({ from, to, give, get }, line) => (
            <div key={line}>{`${catalogue.money(give, from)} → ${catalogue.money(get, to)}`}</div>
          ))}
        </Fact>
      )}
      {action.kind === 'rate' && (
        <>
          <Fact label={t.rate}>
            <Text strong>{catalogue.rate({ ...action, ...action.rate })}</Text>
          </Fact>
          {listedGet && (
            <Fact
              label={t.atListed}
            >{`${catalogue.money(action.give, action.from)} → ${catalogue.money(listedGet, action.to)}`}</Fact>
          )}
        </>
      )}
      {payments.length > 0 && (
        <Fact label={t.cameIn}>
          {payments.map(({ amount, currency, reference }, line) => (
            <div key={line}>
              {onRail(amount, currency)}
              <Text as="div" mono size="small">
                {reference}
              </Text>
            </div>
          ))}
        </Fact>
      )}
      {action.kind === 'sending' && (
        <>
          <Fact label={action.account ? t.toSend : t.toHandOver}>
            <Text strong>{onRail(action.amount, action.currency)}</Text>
          </Fact>
          {action.account && (
            <Fact label={t.where}>
              <Text mono>{action.account}</Text>
              <div>{[action.holder, action.memo].filter(Boolean).join(', ')}</div>
            </Fact>
          )}
        </>
      )}
      {note && <Fact label={common.reason}>{note}</Fact>}
      {branch && <Fact label={common.branch}>{branch.name}</Fact>}
    </Facts>
  );
});
