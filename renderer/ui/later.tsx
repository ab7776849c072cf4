import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { loadOrReload } from './chunk-reload';

let firstPaint: Promise<void> | undefined;

/** Asking for a dozen files while the first screen is being drawn would hold it up on a slow phone. */
function afterFirstPaint(): Promise<void> {
  return (firstPaint ??= new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
}

/** A part of the layout whose script stays out of the first screen's. Nothing is drawn until it has come. */
/* @__NO_SIDE_EFFECTS__ */
export function later<P extends object>(
  load: () => Promise<{ default: ComponentType<P> }>,
): ComponentType<P> {
  const Part = lazy(() => afterFirstPaint().then(() => loadOrReload(load)));
  return function Later(props: P): ReactNode {
    return (
      <Suspense>
        <Part {...props} />
      </Suspense>
    );
  };
}
