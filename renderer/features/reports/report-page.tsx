import { Lock } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import type { BookCalendar, Standing } from '#shared/reports/book-calls';
import { useQuery } from '../../data/query';
import { formatDate } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Segmented } from '../../ui/segmented';
import { reportPaths, type Report } from './addresses';
import { r } from './report-texts';
import styles from './reports.module.css';

type Draw = (calendar: BookCalendar) => ReactNode;

export function WithCalendar({ children }: { children: Draw }): ReactNode {
  return <Async query={useQuery('office.bookCalendar', {}, { topics: ['settings'] })}>{children}</Async>;
}

/** What the reports share: their title and tabs. The chosen days go along from tab to tab. */
export const ReportPage = observer(function ReportPage({
  report,
  children,
}: {
  report: Report;
  children: Draw;
}): ReactNode {
  const { session } = useRoot();
  const navigate = useNavigate();
  const { search } = useLocation();
  const tabs = (Object.keys(reportPaths) as Report[]).map((value) => ({ value, label: r.tab[value] }));
  const open = (chosen: Report): void => void navigate({ pathname: reportPaths[chosen], search });
  // The turnover sheet is the one report that can be told by branch.
  if (!session.may('read-books')) {
    if (report !== 'turnover') return <Navigate to={{ pathname: reportPaths.turnover, search }} replace />;
    return (
      <Page title={r.tab.turnover}>
        <WithCalendar>{children}</WithCalendar>
      </Page>
    );
  }
  return (
    <Page
      title={r.title}
      actions={<Segmented label={r.report} options={tabs} value={report} onChange={open} />}
    >
      <WithCalendar>{children}</WithCalendar>
    </Page>
  );
});

/** Above a report: its filters, and opposite them what can be done with it. */
export function Toolbar({ actions, children }: { actions?: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div className={styles.toolbar} data-screen-only>
      {children}
      <div className={styles.actions}>{actions}</div>
    </div>
  );
}

export const ClosedBadge = observer(function ClosedBadge({ of }: { of?: Standing }): ReactNode {
  return (
    of?.closed && (
      <Badge tone="success" icon={Lock}>
        {r.closed}
      </Badge>
    )
  );
});

export const StoredNotice = observer(function StoredNotice({ until }: { until: string | null }): ReactNode {
  return until && <Notice>{r.storedHint(formatDate(until))}</Notice>;
});
