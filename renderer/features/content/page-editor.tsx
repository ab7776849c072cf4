import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { ContentPage } from '#shared/content/calls';
import { splitFaq } from '#shared/content/faq';
import { pageSlugs } from '#shared/content/rules';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { AsyncPage } from '../../ui/async-page';
import { NotFoundPage } from '../../ui/error-page';
import { Form } from '../../ui/form';
import { Stack } from '../../ui/layout';
import { Page } from '../../ui/page';
import { useEditing } from './editing';
import { e } from './editor-texts';
import { Markdown } from './markdown';
import { Questions } from './questions';
import { TextEditor, Toolbar } from './text-editor';
import { t } from './texts';

function drawFaq(markdown: string): ReactNode {
  const { intro, questions } = splitFaq(markdown);
  return (
    <Stack>
      {intro && <Markdown text={intro} />}
      <Questions questions={questions} open />
    </Stack>
  );
}

const PageEditor = observer(function PageEditor({ page }: { page: ContentPage }): ReactNode {
  const { slug } = page;
  const editing = useEditing(page, {
    valuesOf: ({ body }) => ({ body }),
    save: (values, revision) => call('office.writePage', { params: { slug }, body: { ...values, revision } }),
  });
  const { form, lang, unsaved } = editing;
  return (
    <Page
      title={t.pages[slug]}
      description={slug === 'faq' && e.faqHint}
      back={{ to: '/office/content', label: e.title }}
    >
      <Form form={form}>
        <Toolbar lang={lang} onLang={(next) => editing.turnTo(next)} unsaved={unsaved} address={`/${slug}`} />
        <TextEditor lang={lang} body={editing.field('body')} draw={slug === 'faq' ? drawFaq : undefined} />
      </Form>
    </Page>
  );
});

export default observer(function PageEditorPage(): ReactNode {
  const params = useParams();
  const slug = pageSlugs.find((known) => known === params.slug);
  const page = useQuery('content.page', slug ? { params: { slug } } : null);
  return slug ? (
    <AsyncPage query={page} title={e.title}>
      {(data) => <PageEditor page={data} />}
    </AsyncPage>
  ) : (
    <NotFoundPage />
  );
});
