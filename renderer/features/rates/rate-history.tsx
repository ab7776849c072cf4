import { lazy, Suspense, useEffect, useRef, useState, type ReactNode } from 'react';

const HistoryCard = lazy(() => import('./history-card'));

/** Most of the screen's height, so that a chart which only peeps over the edge does not compete with the calculator. */
const IN_SIGHT = { rootMargin: '0px 0px -10% 0px' };

/** The picked pair's chart. Neither its code nor its data is fetched until its place comes into sight. */
export function RateHistory(): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    if (seen || !place.current) return undefined;
    const watcher = new IntersectionObserver(
      (entries) => setSeen(entries.some((entry) => entry.isIntersecting)),
      IN_SIGHT,
    );
    watcher.observe(place.current);
    return () => watcher.disconnect();
  }, [seen]);

  const room = <div ref={place} style={{ height: '20rem' }} />;
  return seen ? (
    <Suspense fallback={room}>
      <HistoryCard />
    </Suspense>
  ) : (
    room
  );
}
