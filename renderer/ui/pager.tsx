import { ChevronLeft, ChevronRight } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { IconButton } from './button';
import { Row } from './layout';
import { Text } from './text';
import { t } from './texts';

interface Props {
  count: number;
  page: number;
  /** The service's default unless given. */
  size?: number;
  onChange: (page: number) => void;
}

/** Draws nothing for a single page. When the list has shrunk past the current page, it goes to the last. */
export const Pager = observer(function Pager({ count, page, size = 20, onChange }: Props): ReactNode {
  const last = Math.max(1, Math.ceil(count / size));
  useEffect(() => {
    if (page > last) onChange(last);
  }, [page, last, onChange]);
  if (last === 1) return null;
  return (
    <nav aria-label={t.pages}>
      <Row justify="end">
        <Text tone="neutral" size="small">
          {t.range((page - 1) * size + 1, Math.min(page * size, count), count)}
        </Text>
        <IconButton
          icon={ChevronLeft}
          label={t.previousPage}
          variant="secondary"
          size="small"
          isDisabled={page <= 1}
          onPress={() => onChange(page - 1)}
        />
        <IconButton
          icon={ChevronRight}
          label={t.nextPage}
          variant="secondary"
          size="small"
          isDisabled={page >= last}
          onPress={() => onChange(page + 1)}
        />
      </Row>
    </nav>
  );
});
