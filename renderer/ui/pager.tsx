import { ChevronLeft, ChevronRight } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, useRef, type ReactNode } from 'react';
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

  // A button that has reached its end is disabled, and would drop the focus.
  const previous = useRef<HTMLButtonElement>(null);
  const next = useRef<HTMLButtonElement>(null);
  const turned = useRef(false);
  useEffect(() => {
    if (turned.current && page === 1) next.current?.focus();
    if (turned.current && page === last) previous.current?.focus();
    turned.current = false;
  }, [page, last]);
  const turn = (by: number): void => {
    turned.current = true;
    onChange(page + by);
  };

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
          ref={previous}
          onPress={() => turn(-1)}
        />
        <IconButton
          icon={ChevronRight}
          label={t.nextPage}
          variant="secondary"
          size="small"
          isDisabled={page >= last}
          ref={next}
          onPress={() => turn(1)}
        />
      </Row>
    </nav>
  );
});
