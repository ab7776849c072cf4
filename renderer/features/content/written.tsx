import { Languages } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { writtenIn } from '#shared/content/rules';
import type { Localized } from '#shared/i18n/language';
import { language } from '../../i18n/language';
import { Notice } from '../../ui/notice';
import { t } from './texts';

/** In the reader's language, or else in the one that the office wrote. */
export function readable(text: Localized): string {
  return text[writtenIn(text, language())];
}

interface Props {
  text: { body: Localized; sample: boolean };
  children: (markdown: string) => ReactNode;
}

/** A text that the office wrote, with any notices about it above. */
export const Written = observer(function Written({ text: { body, sample }, children }: Props): ReactNode {
  const lang = writtenIn(body, language());
  return (
    <>
      {sample && <Notice tone="neutral">{t.sampleHint}</Notice>}
      {lang !== language() && (
        <Notice tone="neutral" icon={Languages}>
          {t.untranslated}
        </Notice>
      )}
      <div lang={lang}>{children(body[lang])}</div>
    </>
  );
});
