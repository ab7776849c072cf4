import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ArticleHead } from '#shared/content/calls';
import { writtenIn } from '#shared/content/rules';
import { language } from '../../i18n/language';
import { formatDate } from '../../i18n/times';
import { Badge } from '../../ui/badge';
import { t } from './texts';
import styles from './article-list.module.css';

interface Props {
  articles: readonly ArticleHead[];
  layout: 'rows' | 'columns';
}

export const ArticleList = observer(function ArticleList({ articles, layout }: Props): ReactNode {
  return (
    <ul className={styles.list} data-layout={layout}>
      {articles.map(({ slug, title, summary, publishedAt, sample }) => {
        const lang = writtenIn(title, language());
        return (
          <li key={slug}>
            <div className={styles.date}>
              {publishedAt && <time dateTime={publishedAt}>{formatDate(publishedAt)}</time>}
              {sample && <Badge>{t.sample}</Badge>}
            </div>
            <Link to={`/news/${slug}`} lang={lang}>
              {title[lang]}
            </Link>
            {summary[lang] && <p lang={lang}>{summary[lang]}</p>}
          </li>
        );
      })}
    </ul>
  );
});
