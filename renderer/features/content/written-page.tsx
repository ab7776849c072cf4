import { FileText, Pencil } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { PageSlug } from '#shared/content/rules';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatDate } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Page } from '../../ui/page';
import { Markdown } from './markdown';
import { t } from './texts';
import { Written } from './written';

interface Props {
  slug: PageSlug;
  /** Says when the text was last changed, as terms should. */
  dated?: boolean;
  draw?: (markdown: string) => ReactNode;
  /** What follows the text, and stands in for it while there is none. */
  after?: ReactNode;
}

function asArticle(markdown: string): ReactNode {
  return (
    <Card>
      <Markdown text={markdown} />
    </Card>
  );
}

/** One of the pages that the manager writes. */
export const WrittenPage = observer(function WrittenPage({
  slug,
  dated,
  draw = asArticle,
  after,
}: Props): ReactNode {
  const page = useQuery('content.page', { params: { slug } }, { topics: ['content'], key: slug });
  const mayWrite = useRoot().session.may('manage-office');
  const { body, updatedAt } = page.data ?? {};
  const isWritten = Boolean(body?.ru || body?.en);
  const unwritten = (
    <Card>
      <Empty icon={FileText} title={t.unwritten} action={<LinkButton to="/">{t.toCalculator}</LinkButton>}>
        {t.unwrittenHint}
      </Empty>
    </Card>
  );
  return (
    <Page
      title={t.pages[slug]}
      description={dated && isWritten && updatedAt && t.updated(formatDate(updatedAt))}
      width="text"
      actions={
        mayWrite && (
          <LinkButton to={`/office/content/pages/${slug}`} icon={Pencil} size="small">
            {isWritten ? common.edit : t.write}
          </LinkButton>
        )
      }
    >
      <Async query={page}>
        {(text) => (
          <>
            {isWritten ? <Written text={text}>{draw}</Written> : !after && unwritten}
            {after}
          </>
        )}
      </Async>
    </Page>
  );
});
