import { useEffect, useRef, useState, type ComponentType, type ReactNode } from 'react';
import { loadOrReload } from '../../ui/chunk-reload';

/** Most of the screen's height, so that a chart which only peeps over the edge does not compete with the calculator. */
const IN_SIGHT = { rootMargin: '0px 0px -10% 0px' };

/**
 * The picked pair's chart. Its code and data load when its place scrolls into view, or at the first Tab, so
 * that its controls exist before the focus reaches them.
 */
export function RateHistory(): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [HistoryCard, setHistoryCard] = useState<ComponentType>();
  useEffect(() => {
    if (HistoryCard || !place.current) return undefined;
    const load = (): void =>
      void loadOrReload(
        () => import('./history-card'),
        () => window.location.href,
      ).then((script) => setHistoryCard(() => script.default));
    const loadOnTab = ({ key }: KeyboardEvent): unknown => key === 'Tab' && load();
    const watcher = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && load(),
      IN_SIGHT,
    );
    watcher.observe(place.current);
    window.addEventListener('keydown', loadOnTab);
    return () => {
      watcher.disconnect();
      window.removeEventListener('keydown', loadOnTab);
    };
  }, [HistoryCard]);

  return HistoryCard ? <HistoryCard /> : <div ref={place} style={{ height: '20rem' }} />;
}
