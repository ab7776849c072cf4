import { Eye, FileText } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useDeferredValue, type ReactNode } from 'react';
import { isNestedTooDeep, MAX_BODY_LENGTH, MAX_NESTING } from '#shared/content/rules';
import type { Language } from '#shared/i18n/language';
import type { Binding } from '../../data/form-state';
import { common } from '../../i18n/common';
import { Badge } from '../../ui/badge';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { SubmitButton } from '../../ui/form';
import { Grow } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Segmented } from '../../ui/segmented';
import { TextArea } from '../../ui/text-field';
import { e } from './editor-texts';
import { Markdown } from './markdown';
import styles from './text-editor.module.css';

const LANGUAGES = [
  { value: 'ru', label: 'Русский' },
  { value: 'en', label: 'English' },
] as const;

interface ToolbarProps {
  lang: Language;
  onLang: (lang: Language) => void;
  unsaved: boolean;
  /** Where customers read the text, if they can. */
  address: string | false;
  children?: ReactNode;
}

export const Toolbar = observer(function Toolbar({
  lang,
  onLang,
  unsaved,
  address,
  children,
}: ToolbarProps): ReactNode {
  return (
    <div className={styles.toolbar}>
      <Segmented label={e.language} options={LANGUAGES} value={lang} onChange={onLang} />
      {unsaved && <Badge tone="warning">{e.unsaved}</Badge>}
      <Grow />
      {children}
      {address && (
        <LinkButton to={address} icon={Eye}>
          {e.view}
        </LinkButton>
      )}
      <SubmitButton>{common.save}</SubmitButton>
    </div>
  );
});

interface Props {
  lang: Language;
  body: Binding<string>;
  /** The fields above the text. */
  children?: ReactNode;
  /** Above the text in the preview. */
  heading?: string;
  draw?: (markdown: string) => ReactNode;
}

/** Markdown on the left, and on the right what the customer will read. */
export const TextEditor = observer(function TextEditor({
  lang,
  body,
  children,
  heading,
  draw,
}: Props): ReactNode {
  const markdown = useDeferredValue(body.value);
  const preview = (): ReactNode => {
    if (isNestedTooDeep(markdown)) return <Notice tone="danger">{e.tooDeep(MAX_NESTING)}</Notice>;
    if (markdown.length > MAX_BODY_LENGTH) return <Notice tone="danger">{e.tooLong(MAX_BODY_LENGTH)}</Notice>;
    if (markdown.trim()) return <div lang={lang}>{draw ? draw(markdown) : <Markdown text={markdown} />}</div>;
    return (
      <Empty icon={FileText} title={e.emptyPreview}>
        {e.emptyPreviewHint}
      </Empty>
    );
  };
  return (
    <div className={styles.editor}>
      <Card>
        {children}
        <TextArea label={e.body} hint={e.markdownHint} lang={lang} {...body} />
      </Card>
      <Card title={e.preview}>
        {heading && (
          <p className={styles.heading} lang={lang}>
            {heading}
          </p>
        )}
        {preview()}
      </Card>
    </div>
  );
});
