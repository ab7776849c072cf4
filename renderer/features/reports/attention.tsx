import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Stock } from '#shared/reserves/calls';
import { useQuery } from '../../data/query';
import { formatNumber, formatPercent } from '../../i18n/numbers';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import type { Tone } from '../../ui/tone';
import { useHealth } from '../health/use-health';
import { useGainingChain } from '../rates/gaining-chain';
import { usePausedCount } from '../rates/paused-count';
import { t } from './texts';
import styles from './overview.module.css';

/** The gravest first, each with the page where it is dealt with. */
const tasks: [name: keyof typeof t.waiting, path: string, tone: Tone][] = [
  ['overdrawn', '/office/reserves', 'danger'],
  ['unreconciled', '/office/money-accounts', 'danger'],
  ['unpayable', '/office/currencies', 'danger'],
  ['chain', '/office/directions', 'danger'],
  ['paused', '/office/directions?state=paused', 'warning'],
  ['low', '/office/reserves', 'warning'],
  ['shortShipments', '/office/vaults', 'warning'],
  ['flags', '/desk/verifications?state=flags', 'warning'],
  ['letters', '/office/mail', 'warning'],
  ['paymentsToCheck', '/desk?status=paid_reported', 'info'],
  ['payouts', '/desk?status=received', 'info'],
  ['refunds', '/desk?status=refund_due', 'info'],
  ['unexplained', '/desk/payments', 'info'],
  ['unmatched', '/desk/payments?show=unmatched', 'info'],
  ['verifications', '/desk/verifications', 'info'],
  ['withdrawals', '/office/withdrawals', 'info'],
  ['shipments', '/office/vaults', 'info'],
  ['chats', '/desk/chat', 'info'],
];

export const Attention = observer(function Attention({ stocks = [] }: { stocks?: Stock[] }): ReactNode {
  const waiting = useQuery(
    'office.waiting',
    {},
    { topics: ['catalogue', 'chat', 'loyalty', 'mail', 'queue', 'rates', 'till', 'verification'] },
  );
  const paused = usePausedCount();
  const chain = useGainingChain();
  const health = useHealth();
  // A check that has a count above is shown by that count.
  const failing = (health.data?.checks ?? []).filter(
    ({ name, state }) => state === 'failing' && !tasks.some(([counted]) => counted === name),
  );
  const at = (...levels: Stock['level'][]): number =>
    stocks.filter(({ level }) => levels.includes(level)).length;
  return (
    <Async query={waiting}>
      {(known) => {
        const counts = {
          ...known,
          paused,
          chain: chain ? 1 : 0,
          overdrawn: at('overdrawn'),
          low: at('low', 'empty'),
        };
        const due = tasks.filter(([name]) => counts[name] > 0);
        if (due.length + failing.length === 0)
          return health.data && <Notice tone="success">{t.allClear}</Notice>;
        return (
          <Card title={t.attention}>
            <ul className={styles.tasks}>
              {failing.map(({ name, title }) => (
                <li key={name}>
                  <Link to="/office/health" data-tone="danger">
                    {title} <strong>{t.failing}</strong>
                  </Link>
                </li>
              ))}
              {due.map(([name, path, tone]) => (
                <li key={name}>
                  <Link to={path} data-tone={tone}>
                    {t.waiting[name]}{' '}
                    <strong>
                      {name === 'chain' && chain ? formatPercent(chain.percent) : formatNumber(counts[name])}
                    </strong>
                  </Link>
                </li>
              ))}
            </ul>
          </Card>
        );
      }}
    </Async>
  );
});
