import { CircleAlert, WifiOff } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Query } from '../data/query';
import { common } from '../i18n/common';
import { Button } from './button';
import { Empty } from './empty';
import { Notice } from './notice';
import { Loading } from './spinner';
import { t } from './texts';

interface Props<T> {
  query: Query<T>;
  /** In place of a list or a page of results that has no rows: an `Empty`. */
  empty?: ReactNode;
  /** In place of the error when the service answers 404. */
  notFound?: ReactNode;
  children: (data: T) => ReactNode;
}

function hasNoRows(data: unknown): boolean {
  if (Array.isArray(data)) return data.length === 0;
  return (
    typeof data === 'object' && data !== null && 'results' in data && 'count' in data && data.count === 0
  );
}

/** The loading, offline, error and empty states of a query, and its data once there is some. */
export const Async = observer(function Async<T>({ query, empty, notFound, children }: Props<T>): ReactNode {
  const { data, error } = query;
  const retry = error && (
    <Button size="small" isPending={query.pending} onPress={query.refresh}>
      {common.retry}
    </Button>
  );
  if (error?.status === 404 && notFound) return notFound;
  if (data === undefined) {
    if (!error) return <Loading />;
    return error.offline ? (
      <Empty icon={WifiOff} tone="warning" title={t.offline} action={retry}>
        {t.offlineHint}
      </Empty>
    ) : (
      <Empty icon={CircleAlert} tone="danger" title={t.failed} action={retry}>
        {error.message}
      </Empty>
    );
  }
  return (
    <>
      {error && (
        <Notice tone="warning" title={t.outdated} action={retry}>
          {error.message}
        </Notice>
      )}
      {hasNoRows(data) ? (empty ?? <Empty title={t.empty} />) : children(data)}
    </>
  );
});
