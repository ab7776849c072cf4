import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useQuery } from '../../data/query';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { ArticleList } from './article-list';
import { t } from './texts';

/** For the home page. Draws nothing while it loads or if it fails. */
export default observer(function LatestNews(): ReactNode {
  const { data } = useQuery('content.news', { query: { size: 3 } }, { topics: ['content'], key: 'news' });
  if (!data?.count) return null;
  return (
    <Card
      title={t.news}
      actions={
        <LinkButton to="/news" size="small">
          {t.allNews}
        </LinkButton>
      }
    >
      <ArticleList articles={data.results} layout="columns" />
    </Card>
  );
});
