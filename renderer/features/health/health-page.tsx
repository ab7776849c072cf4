import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { CheckResult } from '#shared/health/calls';
import { common } from '../../i18n/common';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { LinkButton } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { Moment } from '../../ui/moment';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import type { Tone } from '../../ui/tone';
import { TelegramCard } from './telegram-card';
import { t } from './texts';
import { useHealth } from './use-health';

const tones: Record<CheckResult['state'], Tone> = {
  ok: 'success',
  failing: 'danger',
  waiting: 'neutral',
  off: 'neutral',
};

const Verdict = observer(function Verdict({ checks }: { checks: CheckResult[] }): ReactNode {
  const failing = checks.filter(({ state }) => state === 'failing');
  if (failing.length === 0) return <Notice tone="success">{t.well}</Notice>;
  return failing.map(({ name, title, troubles, advice, path }) => (
    <Notice
      key={name}
      tone="danger"
      title={title}
      action={
        path && (
          <LinkButton to={path} size="small">
            {t.open}
          </LinkButton>
        )
      }
    >
      {[...troubles, advice].map((line) => (
        <Text key={line} as="div">
          {line}
        </Text>
      ))}
    </Notice>
  ));
});

const Unheard = observer(function Unheard({ checks }: { checks: CheckResult[] }): ReactNode {
  if (checks.some(({ name, state }) => ['mail', 'telegram'].includes(name) && state !== 'off')) return null;
  const action = (
    <LinkButton to="/office/mail" size="small">
      {t.setUpMail}
    </LinkButton>
  );
  return (
    <Notice tone="warning" title={t.nobodyIsTold} action={action}>
      {t.nobodyIsToldHint}
    </Notice>
  );
});

export default observer(function HealthPage(): ReactNode {
  const health = useHealth();
  return (
    <Page width="form" title={t.title} description={t.description}>
      <Async query={health}>
        {({ checks }) => (
          <>
            <Verdict checks={checks} />
            <Unheard checks={checks} />
            <Card>
              <Table
                label={t.checks}
                rows={checks}
                rowKey={({ name }) => name}
                columns={[
                  {
                    title: t.check,
                    cell: ({ title, note, path }) => (
                      <Captioned caption={note}>{path ? <Link to={path}>{title}</Link> : title}</Captioned>
                    ),
                  },
                  {
                    title: t.lastSuccess,
                    cell: ({ lastSuccessAt }) => (lastSuccessAt ? <Moment at={lastSuccessAt} /> : '—'),
                  },
                  {
                    title: common.status,
                    align: 'end',
                    cell: ({ state }) => <Badge tone={tones[state]}>{t.state[state]}</Badge>,
                  },
                ]}
              />
            </Card>
            <TelegramCard />
          </>
        )}
      </Async>
    </Page>
  );
});
