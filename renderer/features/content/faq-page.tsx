import { SearchX } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { searchFaq, splitFaq } from '#shared/content/faq';
import { useTextParam } from '../../data/address';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { SearchField } from '../../ui/search-field';
import { Text } from '../../ui/text';
import { Markdown } from './markdown';
import { Questions } from './questions';
import { t } from './texts';
import { WrittenPage } from './written-page';

const Faq = observer(function Faq({ markdown }: { markdown: string }): ReactNode {
  const [search, setSearch] = useTextParam('search');
  const { intro, questions } = splitFaq(markdown);
  const found = searchFaq(questions, search);
  const searching = search.trim() !== '';
  return (
    <Card>
      {intro && <Markdown text={intro} />}
      {questions.length > 0 && (
        <>
          <SearchField
            label={t.searchFaq}
            value={search}
            onChange={setSearch}
            after={<output>{searching && <Text size="small">{t.found(found.length)}</Text>}</output>}
          />
          {found.length > 0 ? (
            <Questions questions={found} open={searching} />
          ) : (
            <Empty
              icon={SearchX}
              title={t.nothingFound}
              action={<LinkButton to="/contacts">{t.pages.contacts}</LinkButton>}
            >
              {t.nothingFoundHint}
            </Empty>
          )}
        </>
      )}
    </Card>
  );
});

export default function FaqPage(): ReactNode {
  return <WrittenPage slug="faq" draw={(markdown) => <Faq markdown={markdown} />} />;
}
