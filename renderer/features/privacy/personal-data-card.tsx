import { Download, Eraser } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Erasure } from '#shared/privacy/calls';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { callTask } from '../../data/task';
import { common } from '../../i18n/common';
import { languageOptions } from '../../i18n/language';
import { formatDate } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Checkbox } from '../../ui/checkbox';
import { Dialog, FormDialog } from '../../ui/dialog';
import { Fact, Facts } from '../../ui/facts';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { saveFile } from '../../ui/save-file';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { countNames, t } from './texts';

const COUNTED = ['logins', 'identifiers', 'notes', 'files', 'messages', 'claims', 'deals'] as const;

interface Props {
  id: number;
  erasure: Erasure;
}

const ExportDialog = observer(function ExportDialog({ id, erasure: { guestClaims } }: Props): ReactNode {
  const { state } = useRoot();
  const form = useForm({
    initial: { language: state.preferences.language, without: '' },
    submit: ({ language, without }) =>
      callTask(common.preparingFile, 'office.exportCustomer', {
        params: { id },
        body: { language, without: without.match(/\d+/g)?.map(Number) },
      }).then(saveFile),
  });
  return (
    <FormDialog title={t.exportTitle} description={t.exportHint} submitLabel={t.export} form={form}>
      <Select label={t.fileLanguage} options={languageOptions} autoFocus {...form.field('language')} />
      {guestClaims > 0 && (
        <>
          <Notice tone="warning">{t.guestClaims(guestClaims)}</Notice>
          <TextField label={t.without} hint={t.withoutHint} {...form.field('without')} />
        </>
      )}
    </FormDialog>
  );
});

const EraseDialog = observer(function EraseDialog({ id, erasure }: Props): ReactNode {
  const { digest, names, emails, counts, guestClaims, blocked, unpaidRewards } = erasure;
  const form = useForm({
    initial: { understood: false },
    validate: ({ understood }) => ({ understood: understood ? undefined : t.tickFirst }),
    submit: () => callTask(t.eraseTitle, 'office.eraseCustomer', { params: { id }, body: { digest } }),
  });
  const going = COUNTED.filter((kind) => counts[kind] > 0);
  return (
    <FormDialog
      title={t.eraseTitle}
      description={t.eraseHint}
      submitLabel={t.eraseForGood}
      danger
      form={form}
    >
      <Facts>
        <Fact label={t.who}>{[...names, ...emails].join(', ') || `№ ${id}`}</Fact>
        {going.map((kind) => (
          <Fact key={kind} label={countNames[kind]}>
            {counts[kind]}
          </Fact>
        ))}
      </Facts>
      {counts.records > 1 && <Notice tone="warning">{t.merged(counts.records)}</Notice>}
      {unpaidRewards && <Notice tone="warning">{t.unpaidRewards(unpaidRewards)}</Notice>}
      {guestClaims > 0 && <Notice>{t.guestClaims(guestClaims)}</Notice>}
      {blocked && <Notice>{t.blocked}</Notice>}
      <Checkbox label={t.understood} {...form.field('understood')} />
    </FormDialog>
  );
});

const Obstacles = observer(function Obstacles({ erasure }: Props): ReactNode {
  return (
    <Dialog title={t.eraseTitle} description={t.cannotErase}>
      {erasure.obstacles.map((obstacle) => (
        <Notice key={obstacle} tone="warning">
          {obstacle}
        </Notice>
      ))}
    </Dialog>
  );
});

/** On a customer's record, for those who manage customers. */
export const PersonalDataCard = observer(function PersonalDataCard({
  customerId: id,
}: {
  customerId: number;
}): ReactNode {
  const { data } = useQuery('office.erasure', { params: { id } }, { topics: ['loyalty'] });
  const look = async (): Promise<Props> => ({
    id,
    erasure: await call('office.erasure', { params: { id } }),
  });
  const askToExport = async (): Promise<void> => modal.open(<ExportDialog {...await look()} />);
  const askToErase = async (): Promise<void> => {
    const props = await look();
    modal.open(props.erasure.obstacles.length > 0 ? <Obstacles {...props} /> : <EraseDialog {...props} />);
  };
  return (
    <Card title={t.personalData} description={t.personalDataHint}>
      {data?.erasedAt && <Notice>{t.erasedOn(formatDate(data.erasedAt))}</Notice>}
      {data?.due && <Notice tone="warning">{t.due}</Notice>}
      <Row>
        <Button icon={Download} onPress={askToExport}>
          {t.export}
        </Button>
        <Button icon={Eraser} onPress={askToErase}>
          {t.erase}
        </Button>
      </Row>
    </Card>
  );
});
