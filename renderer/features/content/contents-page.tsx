import { Newspaper, Plus } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { languages, type Language } from '#shared/i18n/language';
import { usePageParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Moment } from '../../ui/moment';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
import { Table } from '../../ui/table';
import { e } from './editor-texts';
import { t } from './texts';
import { readable } from './written';

function languagesOf(written: Record<Language, unknown>): string {
  return languages
    .filter((lang) => written[lang])
    .join(', ')
    .toUpperCase();
}

const PublishedBadge = observer(function PublishedBadge({
  sample,
  published,
  otherwise,
}: {
  sample: boolean;
  published: boolean;
  otherwise: string;
}): ReactNode {
  if (sample) return <Badge>{t.sample}</Badge>;
  return <Badge tone={published ? 'success' : 'warning'}>{published ? e.published : otherwise}</Badge>;
});

const Pages = observer(function Pages(): ReactNode {
  const pages = useQuery('office.pages', {}, { topics: ['content'] });
  return (
    <Card title={e.pages}>
      <Async query={pages}>
        {(rows) => (
          <Table
            label={e.pages}
            rows={rows}
            rowKey={({ slug }) => slug}
            rowLink={({ slug }) => `/office/content/pages/${slug}`}
            columns={[
              { title: e.page, cell: ({ slug }) => t.pages[slug] },
              {
                title: common.status,
                cell: ({ sample, written }) => (
                  <PublishedBadge
                    sample={sample}
                    published={written.ru || written.en}
                    otherwise={e.unwritten}
                  />
                ),
              },
              { title: e.languages, cell: ({ written }) => languagesOf(written) },
              {
                title: e.changed,
                align: 'end',
                cell: ({ updatedAt }) => updatedAt && <Moment at={updatedAt} />,
              },
            ]}
          />
        )}
      </Async>
    </Card>
  );
});

const News = observer(function News(): ReactNode {
  const [page] = usePageParam();
  const news = useQuery('office.news', { query: { page } }, { topics: ['content'], key: 'news' });
  return (
    <Card
      title={t.news}
      actions={
        <LinkButton to="/office/content/news/new" variant="primary" icon={Plus}>
          {e.addArticle}
        </LinkButton>
      }
    >
      <PagedTable
        query={news}
        empty={
          <Empty icon={Newspaper} title={t.noNews}>
            {e.noNewsHint}
          </Empty>
        }

        label={t.news}

        rowKey={({ id }) => id}
        rowLink={({ id }) => `/office/content/news/${id}`}
        columns={[
          { title: e.heading, cell: ({ title }) => readable(title) },
          {
            title: common.status,
            cell: ({ sample, published }) => (
              <PublishedBadge sample={sample} published={published} otherwise={e.draft} />
            ),
          },
          { title: e.languages, cell: ({ title }) => languagesOf(title) },
          {
            title: common.date,
            align: 'end',
            cell: ({ publishedAt }) => publishedAt && <Moment at={publishedAt} />,
          },
        ]}
      />
    </Card>
  );
});

export default observer(function ContentsPage(): ReactNode {
  return (
    <Page title={e.title}>
      <Pages />
      <News />
    </Page>
  );
});
