import { observer } from 'mobx-react-lite';
import type { ComponentProps, ReactNode } from 'react';
import type { Query } from '../data/query';
import { Async } from './async';
import { NotFoundPage } from './error-page';
import { Page } from './page';

interface Props<T> extends Pick<ComponentProps<typeof Page>, 'title' | 'back'> {
  query: Query<T>;
  /** Draws a `Page` of its own. */
  children: (data: T) => ReactNode;
}

/** For a page whose heading comes with its data. If that cannot be read, `title` and `back` frame the failure. */
export const AsyncPage = observer(function AsyncPage<T>({ query, children, ...frame }: Props<T>): ReactNode {
  const content = (
    <Async query={query} notFound={<NotFoundPage />}>
      {children}
    </Async>
  );
  if (query.data !== undefined || !query.error || query.error.status === 404) return content;
  return <Page {...frame}>{content}</Page>;
});
