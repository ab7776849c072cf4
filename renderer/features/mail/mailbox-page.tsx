import { Mail, RefreshCw } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { usePageParam } from '../../data/address';
import type { Reply } from '../../data/client';
import { useQuery } from '../../data/query';
import { formatDateTime } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { CopyButton } from '../../ui/copy-button';
import { Empty } from '../../ui/empty';
import { ErrorPage } from '../../ui/error-page';
import { Row, Stack } from '../../ui/layout';
import { Page } from '../../ui/page';
import { Pager } from '../../ui/pager';
import { Text } from '../../ui/text';
import { t } from './texts';

type Letter = Reply<'mail.demoMailbox'>['results'][number];

const LetterCard = observer(function LetterCard({ letter }: { letter: Letter }): ReactNode {
  const { subject, recipient, createdAt, paragraphs, code, link } = letter;
  return (
    <Card title={subject} description={`${recipient} · ${formatDateTime(createdAt)}`}>
      <Stack gap={0.5}>
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </Stack>
      <Row gap={2}>
        {link && <LinkButton to={link.path}>{link.label}</LinkButton>}
        {code && (
          <Row>
            <Text mono strong size="heading">
              {code}
            </Text>
            <CopyButton text={code} label={t.mailbox.code} />
          </Row>
        )}
      </Row>
    </Card>
  );
});

export default observer(function MailboxPage(): ReactNode {
  const demo = useRoot().catalogue.settings?.office.demo;
  const [page, setPage] = usePageParam();
  const letters = useQuery('mail.demoMailbox', demo ? { query: { page } } : null, {
    topics: ['claim', 'mail'],
  });
  if (!demo) return <ErrorPage status={404} message="Page Not Found" />;
  return (
    <Page
      title={t.mailbox.title}
      description={t.mailbox.description}
      width="text"
      actions={
        <Button icon={RefreshCw} onPress={letters.refresh}>
          {t.mailbox.refresh}
        </Button>
      }
    >
      <Async
        query={letters}
        empty={
          <Card>
            <Empty icon={Mail} title={t.noLetters}>
              {t.noLettersHint}
            </Empty>
          </Card>
        }
      >
        {({ count, results }) => (
          <>
            {results.map((letter) => (
              <LetterCard key={letter.id} letter={letter} />
            ))}
            <Pager count={count} page={page} onChange={setPage} />
          </>
        )}
      </Async>
    </Page>
  );
});
