import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Binding } from '../../data/form-state';
import { Select } from '../../ui/select';
import { t } from './branch-texts';

export const TimeZoneSelect = observer(function TimeZoneSelect(field: Binding<string>): ReactNode {
  // A stored zone may be an alias, or UTC, which the list leaves out.
  const zones = [...new Set([field.value, ...Intl.supportedValuesOf('timeZone')])].sort();
  const options = zones.map((value) => ({ value, label: value.replaceAll('_', ' ') }));
  return <Select label={t.timeZone} options={options} {...field} />;
});
