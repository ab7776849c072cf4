import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { formatDateTime } from '../i18n/times';
import { Text } from './text';

/** A date and time that stay on one line, as in a table's cell. */
export const Moment = observer(function Moment({
  at,
  timeZone,
}: {
  at: string;
  timeZone?: string;
}): ReactNode {
  return (
    <Text nowrap>
      <time dateTime={at}>{formatDateTime(at, timeZone)}</time>
    </Text>
  );
});
