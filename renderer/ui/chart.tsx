import { lazy, Suspense, type ReactNode } from 'react';
import type { ChartProps } from './chart-canvas';
import { loadOrReload } from './chunk-reload';

const ChartCanvas = lazy(() => loadOrReload(() => import('./chart-canvas')));

/** Values over time. The drawing library loads when the first chart is shown. */
export function Chart({
  height = 220,
  ...props
}: Omit<ChartProps, 'height'> & { height?: number }): ReactNode {
  return (
    <Suspense fallback={<div style={{ height }} />}>
      <ChartCanvas height={height} {...props} />
    </Suspense>
  );
}
