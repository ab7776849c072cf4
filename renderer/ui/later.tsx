import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { loadOrReload } from './chunk-reload';

/** A part of the layout whose script stays out of the first screen's. Nothing is drawn until it has come. */
/* @__NO_SIDE_EFFECTS__ */
export function later<P extends object>(
  load: () => Promise<{ default: ComponentType<P> }>,
): ComponentType<P> {
  const Part = lazy(() => loadOrReload(load));
  return function Later(props: P): ReactNode {
    return (
      <Suspense>
        <Part {...props} />
      </Suspense>
    );
  };
}
