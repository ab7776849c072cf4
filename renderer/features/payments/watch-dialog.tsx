import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Watch, Watching } from '#shared/payments/watch-calls';
import { USUAL_GAP_LIMIT, type WatchKind } from '#shared/payments/watch-kinds';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { common } from '../../i18n/common';
import { FormDialog } from '../../ui/dialog';
import { PasswordField } from '../../ui/password-field';
import { TextField } from '../../ui/text-field';
import { t } from './watch-texts';

const usual: Record<WatchKind, { url: string; confirmations: number }> = {
  evm: { url: '', confirmations: 12 },
  trongrid: { url: 'https://api.trongrid.io', confirmations: 20 },
  esplora: { url: 'https://blockstream.info/api', confirmations: 2 },
};

function wholeNumberProblem(typed: string): string | undefined {
  return /^\s*\d+\s*$/.test(typed) ? undefined : t.wholeNumber;
}

interface Props {
  id: number;
  kind: WatchKind;
  watching: Watching;
}

export const WatchDialog = observer(function WatchDialog({ id, kind, watching }: Props): ReactNode {
  const { watch, wallet, asset, usualToken } = watching;
  const { form } = useEditForm({
    record: watch ?? undefined,
    valuesOf: (stored: Watch | undefined) => ({
      url: stored ? '' : usual[kind].url,
      key: '',
      token: (stored ? stored.token : usualToken) ?? '',
      confirmations: String(stored?.confirmations ?? usual[kind].confirmations),
      gapLimit: String(stored?.gapLimit ?? USUAL_GAP_LIMIT),
    }),
    required: watch ? [] : ['url'],
    validate: ({ confirmations, gapLimit }) => ({
      confirmations: wholeNumberProblem(confirmations),
      gapLimit: wholeNumberProblem(gapLimit),
    }),
    async save({ url, key, token, confirmations, gapLimit }, shown) {
      const counts = { confirmations: Number(confirmations), gapLimit: Number(gapLimit) };
      const body = { kind, url: url || undefined, key: key || undefined, token, ...counts, shown };
      await call('office.setWatch', { params: { id }, body });
    },
  });
  return (
    <FormDialog
      title={t.title}
      description={watch ? undefined : t.startHint}
      submitLabel={watch ? common.save : t.start}
      form={form}
    >
      <TextField
        label={t.url[kind]}
        hint={watch ? t.urlKept(watch.provider) : t.urlHint}
        placeholder="https://…"
        autoFocus
        {...form.field('url')}
      />
      {kind === 'trongrid' && (
        <PasswordField
          label={t.key}
          hint={watch?.hasKey && !form.values.url ? t.keyKept : t.keyHint}
          {...form.field('key')}
        />
      )}
      {asset !== 'coin' && (
        <TextField
          label={t.token}
          hint={asset === 'token' ? t.tokenHint : t.noTokenHint}
          {...form.field('token')}
        />
      )}
      <TextField
        label={t.confirmations}
        hint={t.confirmationsHint}
        inputMode="numeric"
        {...form.field('confirmations')}
      />
      {wallet && (
        <TextField label={t.gapLimit} hint={t.gapLimitHint} inputMode="numeric" {...form.field('gapLimit')} />
      )}
    </FormDialog>
  );
});
