import { getLocalTimeZone, parseAbsolute, parseDate, now, type DateValue } from '@internationalized/date';
import { observer } from 'mobx-react-lite';
import { useContext, type KeyboardEvent, type ReactNode } from 'react';
import {
  DateField as AriaDateField,
  DateFieldStateContext,
  DateInput,
  DateSegment,
  FieldError,
  Label,
  Text,
} from 'react-aria-components';
import type { Binding } from '../data/form-state';
import { shownZone } from '../i18n/times';
import type { FieldProps } from './field';
import { t } from './field-texts';
import styles from './field.module.css';

type Props = FieldProps & Binding<string> & { autoFocus?: boolean };

interface SegmentsProps extends Omit<Props, 'value' | 'onChange'> {
  value: DateValue | null;
  onChange: (value: DateValue | null) => void;
  placeholderValue?: DateValue;
  hideTimeZone?: boolean;
}

/** The segments are not inputs, so the browser does not do this for them. */
function submitOnEnter({ key, currentTarget }: KeyboardEvent): void {
  if (key === 'Enter') currentTarget.closest('form')?.requestSubmit();
}

/** A half-typed date reads as none, so it stops its form rather than be sent as "no date". */
const Box = observer(function Box({ invalid }: { invalid: boolean }): ReactNode {
  const parts =
    useContext(DateFieldStateContext)?.segments.filter(
      ({ isEditable, type }) => isEditable && type !== 'dayPeriod',
    ) ?? [];
  const halfTyped = parts.some((part) => part.isPlaceholder) && parts.some((part) => !part.isPlaceholder);
  return (
    <>
      <div className={styles.box} data-invalid={invalid || undefined}>
        <DateInput className={`${styles.control} ${styles.segments}`}>
          {(segment) => (
            <DateSegment
              segment={segment}
              className={styles.segment}
              data-unreadable={(halfTyped && segment.isPlaceholder) || undefined}
            />
          )}
        </DateInput>
      </div>
      {halfTyped && <span className={styles.hint}>{t.halfTyped}</span>}
    </>
  );
});

function Segments({ label, hideLabel, hint, error, ...field }: SegmentsProps): ReactNode {
  return (
    <AriaDateField
      {...field}
      className={styles.field}
      isInvalid={Boolean(error)}
      validationBehavior="aria"
      onKeyDown={submitOnEnter}
      shouldForceLeadingZeros
    >
      <Label className={hideLabel ? styles.hidden : styles.label}>{label}</Label>
      <Box invalid={Boolean(error)} />
      {hint && !error && (
        <Text slot="description" className={styles.hint}>
          {hint}
        </Text>
      )}
      <FieldError className={styles.error}>
        <span role="alert">{error}</span>
      </FieldError>
    </AriaDateField>
  );
}

/** A day as `2026-03-08`, or '' until it is complete. */
export function DateField({ value, onChange, ...props }: Props): ReactNode {
  return (
    <Segments
      {...props}
      value={value ? parseDate(value) : null}
      onChange={(day) => onChange(day?.toString() ?? '')}
    />
  );
}

/** A moment in ISO 8601 UTC, typed to the minute, or ''. A zone other than this computer's is named in the field. */
export const DateTimeField = observer(function DateTimeField({
  value,
  onChange,
  timeZone = shownZone() ?? getLocalTimeZone(),
  ...props
}: Props & { timeZone?: string }): ReactNode {
  return (
    <Segments
      {...props}
      hideTimeZone={now(timeZone).offset === now(getLocalTimeZone()).offset}
      placeholderValue={now(timeZone).set({ second: 0, millisecond: 0 })}
      value={value ? parseAbsolute(value, timeZone) : null}
      onChange={(moment) => onChange(moment?.toDate(timeZone).toISOString() ?? '')}
    />
  );
});
