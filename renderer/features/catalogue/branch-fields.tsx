import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { BranchInput } from '#shared/catalogue/branch-calls';
import type { Binding } from '../../data/form-state';
import { Grid } from '../../ui/layout';
import { TextField } from '../../ui/text-field';
import { t } from './branch-texts';
import { TimeZoneSelect } from './time-zone-select';

export function blankBranch(): BranchInput {
  return { name: '', address: '', hours: '', timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone };
}

interface Props {
  field: (name: keyof BranchInput) => Binding<string>;
  columns?: number;
  autoFocus?: boolean;
}

export const BranchFields = observer(function BranchFields({
  field,
  columns = 1,
  autoFocus,
}: Props): ReactNode {
  return (
    <Grid columns={columns} align="start">
      <TextField label={t.branchName} maxLength={100} autoFocus={autoFocus} {...field('name')} />
      <TextField label={t.address} maxLength={200} {...field('address')} />
      <TimeZoneSelect {...field('timeZone')} />
      <TextField label={t.hours} hint={t.hoursHint} maxLength={200} {...field('hours')} />
    </Grid>
  );
});
