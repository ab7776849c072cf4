import { Trash2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import type { Article } from '#shared/content/calls';
import { MAX_SLUG_LENGTH } from '#shared/content/rules';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { AsyncPage } from '../../ui/async-page';
import { IconButton } from '../../ui/button';
import { Switch } from '../../ui/checkbox';
import { askToConfirm } from '../../ui/confirm';
import { NotFoundPage } from '../../ui/error-page';
import { Form } from '../../ui/form';
import { Page } from '../../ui/page';
import { TextField } from '../../ui/text-field';
import { useEditing } from './editing';
import { e } from './editor-texts';
import { TextEditor, Toolbar } from './text-editor';
import { readable } from './written';

const NOTHING = { ru: '', en: '' };
/** It has no id until it is saved. */
const BLANK: Article = {
  id: 0,
  slug: '',
  title: NOTHING,
  summary: NOTHING,
  body: NOTHING,
  published: false,
  publishedAt: null,
  sample: false,
  revision: 0,
};

const ArticleEditor = observer(function ArticleEditor({ article }: { article: Article }): ReactNode {
  const navigate = useNavigate();
  const editing = useEditing(article, {
    valuesOf: ({ slug, title, summary, body, published }) => ({ slug, title, summary, body, published }),
    save: (values, revision, { id }, send) =>
      id
        ? call('office.writeArticle', { params: { id }, body: { ...values, revision } })
        : send('office.addArticle', { body: values }),
  });
  const { form, lang, saved, unsaved } = editing;

  useEffect(() => {
    // Puts the new id in the address, so that a reload finds the article. The router is bypassed, as it
    // would redraw the editor.
    if (saved.id) window.history.replaceState(window.history.state, '', `/office/content/news/${saved.id}`);
  }, [saved.id]);

  const remove = (): void =>
    askToConfirm({
      title: e.remove,
      description: e.removeHint,
      submitLabel: common.remove,
      danger: true,
      run: async () => {
        await call('office.removeArticle', { params: { id: saved.id } });
        editing.abandon();
        await navigate('/office/content', { replace: true });
      },
    });

  return (
    <Page title={readable(saved.title) || e.newArticle} back={{ to: '/office/content', label: e.title }}>
      <Form form={form}>
        <Toolbar
          lang={lang}
          onLang={(next) => editing.turnTo(next)}
          unsaved={unsaved}
          address={saved.published && `/news/${saved.slug}`}
        >
          <Switch label={e.publish} {...form.field('published')} />
          {saved.id > 0 && <IconButton icon={Trash2} label={common.remove} onPress={remove} />}
        </Toolbar>
        <TextEditor lang={lang} body={editing.field('body')} heading={form.values.title[lang]}>
          <TextField label={e.heading} lang={lang} {...editing.field('title')} />
          <TextField label={e.summary} hint={e.summaryHint} lang={lang} {...editing.field('summary')} />
          <TextField
            label={e.slug}
            hint={!saved.id && e.slugHint}
            before="/news/"
            maxLength={MAX_SLUG_LENGTH}
            {...form.field('slug')}
          />
        </TextEditor>
      </Form>
    </Page>
  );
});

export default observer(function ArticleEditorPage(): ReactNode {
  const { id = '' } = useParams();
  const isId = /^[1-9]\d{0,8}$/.test(id);
  const article = useQuery('office.article', isId ? { params: { id: Number(id) } } : null);
  if (!isId) return id === 'new' ? <ArticleEditor article={BLANK} /> : <NotFoundPage />;
  return (
    <AsyncPage query={article} title={e.title}>
      {(data) => <ArticleEditor article={data} />}
    </AsyncPage>
  );
});
