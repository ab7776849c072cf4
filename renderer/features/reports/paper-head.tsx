import './paper.css';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Standing } from '#shared/reports/book-calls';
import { useTextParam } from '../../data/address';
import { formatDateTime } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Text } from '../../ui/text';
import { r } from './report-texts';

interface Props {
  title: string;
  /** The days that the figures beneath are of. */
  days: string;
  of?: Standing;
  /** The report is narrowed to the asset in the address, if one is there. */
  byAsset?: boolean;
}

/** On paper it says what the tabs and filters say on screen. */
export const PaperHead = observer(function PaperHead({ title, days, of, byAsset }: Props): ReactNode {
  const { catalogue, clock } = useRoot();
  const [asset] = useTextParam('asset');
  const facts = [
    catalogue.settings?.office.name,
    of?.closed && r.closed,
    r.madeAt(formatDateTime(clock.now)),
  ];
  return (
    <div data-paper-only>
      <Text size="figure">{[title, days, byAsset && asset].filter(Boolean).join(' · ')}</Text>
      <Text tone="neutral">{facts.filter(Boolean).join(' · ')}</Text>
    </div>
  );
});
