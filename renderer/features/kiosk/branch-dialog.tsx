import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { FormDialog } from '../../ui/dialog';
import { Select } from '../../ui/select';
import { HallStore } from './hall-store';
import { t } from './texts';

/** A manager says which branch this kiosk stands in. */
export const BranchDialog = observer(function BranchDialog(): ReactNode {
  const root = useRoot();
  const form = useForm({
    initial: { branchId: root.store(HallStore).branch?.id ?? null },
    required: ['branchId'],
    async submit({ branchId }) {
      if (branchId !== null) await call('/front-api/kiosk/set-branch', { branchId });
    },
  });
  const options = (root.catalogue.settings?.branches ?? []).map(({ id, name }) => ({
    value: id,
    label: name,
  }));
  return (
    <FormDialog title={t.ownBranch} description={t.ownBranchHint} submitLabel={common.save} form={form}>
      <Select<number | null> label={common.branch} options={options} autoFocus {...form.field('branchId')} />
    </FormDialog>
  );
});
