import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Feed } from '#shared/rates/feed-calls';
import { feedDefaults, feedKinds, type FeedKind } from '#shared/rates/feed-kinds';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { common } from '../../i18n/common';
import { localize } from '../../i18n/language';
import { AmountField } from '../../ui/amount-field';
import { Checkbox } from '../../ui/checkbox';
import { FormDialog } from '../../ui/dialog';
import { Grid } from '../../ui/layout';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { MINUTES_SCALE, toMinutes, toSeconds } from './minutes';
import { t } from './texts';

type Values = Pick<Feed, 'id' | 'kind' | 'url' | 'enabled'> & Record<'poll' | 'stale', string>;

function valuesOf(kind: FeedKind, feed?: Partial<Feed>): Values {
  const { id = kind, enabled = true, url, pollSeconds, staleSeconds } = { ...feedDefaults[kind], ...feed };
  return { id, kind, url, enabled, poll: toMinutes(pollSeconds), stale: toMinutes(staleSeconds) };
}

interface Props {
  feed?: Feed;
  /** The names that a new feed may not take. */
  taken?: readonly string[];
}

export const FeedDialog = observer(function FeedDialog({ feed, taken }: Props): ReactNode {
  const { form } = useEditForm({
    record: feed,
    valuesOf: (shown: Feed | undefined) =>
      valuesOf(shown?.kind ?? feedKinds.find((kind) => !taken?.includes(kind)) ?? 'cbr', shown),
    required: ['id', 'url', 'poll', 'stale'],
    validate: ({ id }) => ({ id: taken?.includes(id.trim().toLowerCase()) && t.nameTaken }),
    async save({ id, poll, stale, ...body }, shown) {
      await call('office.setFeed', {
        params: { id },
        body: { ...body, pollSeconds: toSeconds(poll), staleSeconds: toSeconds(stale), shown },
      });
    },
  });
  const { id, kind } = form.values;
  return (
    <FormDialog wide title={feed ? `${t.feed} ${feed.id}` : t.newFeed} submitLabel={common.save} form={form}>
      {!feed && (
        <Grid columns={2}>
          <Select
            label={t.kind}
            autoFocus
            value={kind}
            onChange={(next) => form.reset(valuesOf(next, id === kind ? {} : { id }))}
            options={feedKinds.map((value) => ({ value, label: localize(feedDefaults[value].name) }))}
          />
          <TextField label={t.feedName} maxLength={64} {...form.field('id')} />
        </Grid>
      )}
      <TextField label={t.url} maxLength={2000} autoFocus={Boolean(feed)} {...form.field('url')} />
      <Grid columns={2}>
        <AmountField
          label={t.pollEvery}
          scale={MINUTES_SCALE}
          unit={t.minutes}
          {...form.field('poll', 'pollSeconds')}
        />
        <AmountField
          label={t.staleAfter}
          scale={MINUTES_SCALE}
          unit={t.minutes}
          {...form.field('stale', 'staleSeconds')}
        />
      </Grid>
      <Checkbox label={t.polled} {...form.field('enabled')} />
    </FormDialog>
  );
});
