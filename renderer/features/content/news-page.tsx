import { Newspaper } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { usePageParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Page } from '../../ui/page';
import { Pager } from '../../ui/pager';
import { ArticleList } from './article-list';
import { t } from './texts';

export default observer(function NewsPage(): ReactNode {
  const [page, setPage] = usePageParam();
  const news = useQuery('content.news', { query: { page } }, { topics: ['content'], key: 'news' });
  return (
    <Page title={t.news} width="text">
      <Card>
        <Async
          query={news}
          empty={
            <Empty icon={Newspaper} title={t.noNews}>
              {t.noNewsHint}
            </Empty>
          }
        >
          {({ count, results }) => (
            <>
              <ArticleList articles={results} layout="rows" />
              <Pager count={count} page={page} onChange={setPage} />
            </>
          )}
        </Async>
      </Card>
    </Page>
  );
});
