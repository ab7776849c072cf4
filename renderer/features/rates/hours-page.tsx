import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Settings } from '#shared/settings/settings';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { useQuery } from '../../data/query';
import { locale } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { Checkbox, Switch } from '../../ui/checkbox';
import { FieldNote } from '../../ui/field';
import { Grid, Stack } from '../../ui/layout';
import { Page } from '../../ui/page';
import { SavedForm } from '../../ui/saved-form';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { TimeZoneSelect } from '../catalogue/time-zone-select';
import { t } from './texts';

const USUAL_DAY = { opens: '09:00', closes: '21:00' };
const WHOLE_DAY = { opens: '00:00', closes: '24:00', open: true };
const WEEK = Array.from({ length: 7 }, () => USUAL_DAY);

type Day = typeof USUAL_DAY & { open: boolean };

/**
 * Turns `9`, `9.30`, `0930` or `24:00` into the service's format. Undefined if the text is not a time of
 * day.
 */
function clockTime(typed: string): string | undefined {
  const [, hours, minutes = '00'] =
    /^([01]?\d|2[0-3]|24(?!.*[1-9]))(?:[:.\- ]?([0-5]\d))?$/.exec(typed.trim()) ?? [];
  return hours && `${String(Number(hours) % 24).padStart(2, '0')}:${minutes}`;
}

function weekday(index: number): string {
  // The first of January 2024 was a Monday.
  const name = new Date(2024, 0, 1 + index).toLocaleDateString(locale(), { weekday: 'long' });
  return name.charAt(0).toUpperCase() + name.slice(1);
}

const DayRow = observer(function DayRow({
  name,
  day,
  fixed,
  onChange,
}: {
  name: string;
  day: Day;
  fixed: boolean;
  onChange: (day: Day) => void;
}): ReactNode {
  const [opens, closes] = [clockTime(day.opens), clockTime(day.closes)];
  const timeField = (side: 'opens' | 'closes'): ReactNode => (
    <TextField
      label={`${name}, ${t[side]}`}
      hideLabel
      before={t[side]}
      maxLength={5}
      disabled={fixed || !day.open}
      value={day[side]}
      onChange={(typed) => onChange({ ...day, [side]: typed })}
      onBlur={() => onChange({ ...day, [side]: clockTime(day[side]) ?? day[side] })}
    />
  );
  return (
    <Grid columns={[3, 2, 2, 3]} gap={1} align="center">
      <Checkbox
        label={name}
        disabled={fixed}
        value={day.open}
        onChange={(open) => onChange({ ...day, open })}
      />
      {timeField('opens')}
      {timeField('closes')}
      <Text tone="neutral" size="small">
        {day.open ? !fixed && opens && closes && closes <= opens && t.overnight : t.dayOff}
      </Text>
    </Grid>
  );
});

const HoursForm = observer(function HoursForm({ settings }: { settings: Settings }): ReactNode {
  const branch = useRoot().catalogue.everyBranch[0];
  const { form } = useEditForm({
    record: settings,
    valuesOf: ({ openingHours }) => ({
      always: openingHours === null,
      timeZone: openingHours?.timeZone ?? branch?.timeZone ?? 'UTC',
      days: (openingHours?.days ?? WEEK).map((day): Day => ({ ...(day ?? USUAL_DAY), open: day !== null })),
    }),
    validate({ always, days }) {
      const wrong = days.findIndex(
        ({ open, opens, closes }) => open && !(clockTime(opens) && clockTime(closes)),
      );
      return { days: !always && wrong >= 0 && `${weekday(wrong)}. ${t.badTime}` };
    },
    save({ always, timeZone, days }, shown) {
      const week = days.map(({ open, opens, closes }) =>
        open ? { opens: clockTime(opens) ?? opens, closes: clockTime(closes) ?? closes } : null,
      );
      return call('office.changeSettings', {
        body: { openingHours: always ? null : { timeZone, days: week }, shown },
      });
    },
  });
  const days = form.field('days', 'openingHours.days');
  const { always } = form.values;

  return (
    <SavedForm form={form}>
      <Card>
        <Switch label={t.always} {...form.field('always')} />
        <Stack gap={1}>
          {days.value.map((day, index) => (
            <DayRow
              key={index}
              name={weekday(index)}
              day={always ? WHOLE_DAY : day}
              fixed={always}
              onChange={(next) => days.onChange(days.value.with(index, next))}
            />
          ))}
          <FieldNote error={days.error} />
        </Stack>
        {!always && <TimeZoneSelect {...form.field('timeZone', 'openingHours.timeZone')} />}
      </Card>
    </SavedForm>
  );
});

export default observer(function HoursPage(): ReactNode {
  const settings = useQuery('office.settings', {});
  return (
    <Page width="form" title={t.hours} description={t.hoursHint}>
      <Async query={settings}>{(data) => <HoursForm settings={data} />}</Async>
    </Page>
  );
});
