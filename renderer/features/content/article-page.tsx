import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { MAX_SLUG_LENGTH } from '#shared/content/rules';
import { useQuery } from '../../data/query';
import { formatDate } from '../../i18n/times';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { NotFoundPage } from '../../ui/error-page';
import { Page } from '../../ui/page';
import { Markdown } from './markdown';
import { t } from './texts';
import { readable, Written } from './written';

export default observer(function ArticlePage(): ReactNode {
  const { slug = '' } = useParams();
  const input = slug.length <= MAX_SLUG_LENGTH ? { params: { slug } } : null;
  const query = useQuery('content.article', input, { topics: ['content'], key: 'news' });
  if (!input) return <NotFoundPage />;
  return (
    <Async query={query} notFound={<NotFoundPage />}>
      {(article) => (
        <Page
          title={readable(article.title)}
          description={article.publishedAt && formatDate(article.publishedAt)}
          back={{ to: '/news', label: t.allNews }}
          width="text"
        >
          <Written text={article}>
            {(markdown) => (
              <Card>
                <Markdown text={markdown} />
              </Card>
            )}
          </Written>
        </Page>
      )}
    </Async>
  );
});
