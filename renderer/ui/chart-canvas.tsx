import { observer } from 'mobx-react-lite';
import { useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import uPlot from 'uplot';
import type { Decimal } from '#shared/money/amount';
import { useRoot } from '../app/root';
import { locale } from '../i18n/language';
import { formatNumber } from '../i18n/numbers';
import { formatDate, formatDateTime } from '../i18n/times';
import styles from './chart.module.css';
import 'uplot/dist/uPlot.min.css';

export interface ChartProps {
  /** What the chart shows, for screen readers. */
  label: string;
  /** With `steps`, a value holds until the next one. */
  kind: 'line' | 'steps' | 'bars';
  /** Oldest first. `at` is an ISO 8601 time, or a day. */
  points: readonly { at: string; value: Decimal }[];
  /** Writes the value under the pointer. */
  format?: (value: Decimal) => string;
  height: number;
}

const DAY_SECONDS = 86_400;
const systemDark = matchMedia('(prefers-color-scheme: dark)');

function onSystemTheme(listener: () => void): () => void {
  systemDark.addEventListener('change', listener);
  return () => systemDark.removeEventListener('change', listener);
}

function optionsFor(
  element: HTMLElement,
  kind: ChartProps['kind'],
  tag: string,
  byDay: boolean,
): Omit<uPlot.Options, 'width' | 'height'> {
  // A canvas cannot read CSS variables, so the element's own colours carry the tokens.
  const { color, borderColor, accentColor, fontFamily } = getComputedStyle(element);
  const axis = { stroke: color, font: `12px ${fontFamily}`, ticks: { show: false } };
  const tick = (seconds: number, step: number): string =>
    new Date(seconds * 1000).toLocaleString(
      tag,
      step < DAY_SECONDS
        ? { timeStyle: 'short' }
        : { day: 'numeric', month: 'short', timeZone: byDay ? 'UTC' : undefined },
    );
  const compact = new Intl.NumberFormat(tag, { notation: 'compact', maximumSignificantDigits: 6 });
  const bars = kind === 'bars';
  const margin = byDay ? DAY_SECONDS / 2 : 0;
  return {
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    scales: {
      x: { time: !byDay, range: (_, min, max) => [min - margin, max + margin] },
      y: bars ? { range: (_, min, max) => [Math.min(0, min), max > 0 ? max * 1.1 : 1] } : {},
    },
    axes: [
      {
        ...axis,
        size: 32,
        space: 72,
        grid: { show: false },
        ...(byDay && { incrs: [1, 2, 7, 14, 30, 90, 365].map((days) => days * DAY_SECONDS) }),
        values: (_, splits, _axis, _space, step) => splits.map((seconds) => tick(seconds, step)),
      },
      {
        ...axis,
        size: (_, values) => 16 + 7 * Math.max(3, ...(values ?? []).map(({ length }) => length)),
        grid: { stroke: borderColor, width: 1 },
        values: (_, splits) => splits.map((value) => compact.format(value)),
      },
    ],
    series: [
      {},
      {
        stroke: accentColor,
        width: bars ? 0 : 2,
        fill: bars ? accentColor : `color-mix(in srgb, ${accentColor} 12%, transparent)`,
        ...(kind === 'steps' && { paths: uPlot.paths.stepped?.({ align: 1 }), points: { show: false } }),
        ...(bars && {
          paths: uPlot.paths.bars?.({ size: [0.7, 40], radius: 0.15 }),
          points: { show: false },
        }),
      },
    ],
  };
}

export default observer(function ChartCanvas({
  label,
  kind,
  points,
  format = formatNumber,
  height,
}: ChartProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<number | null>(null);
  const theme = `${useRoot().state.preferences.theme} ${useSyncExternalStore(onSystemTheme, () => systemDark.matches)}`;
  const tag = locale();
  const byDay = !points[0]?.at.includes('T');
  // Floats only place the pixels; the figure that is shown comes from the decimal string.
  const data = JSON.stringify([
    points.map(({ at }) => Date.parse(at) / 1000),
    points.map(({ value }) => Number(value)),
  ]);

  useEffect(() => {
    const element = holder.current;
    if (!element) return undefined;
    const hooks = { setCursor: [({ cursor }: uPlot) => setPointed(cursor.idx ?? null)] };
    const options = { ...optionsFor(element, kind, tag, byDay), width: element.clientWidth, height, hooks };
    const plot = new uPlot(options, JSON.parse(data) as uPlot.AlignedData, element);
    const resizes = new ResizeObserver(() => plot.setSize({ width: element.clientWidth, height }));
    resizes.observe(element);
    return () => {
      resizes.disconnect();
      plot.destroy();
    };
  }, [data, kind, height, tag, byDay, theme]);

  const shown = points.at(pointed ?? -1);
  return (
    <figure aria-label={label}>
      <figcaption className={styles.reading}>
        {shown && (
          <>
            <strong>{format(shown.value)}</strong> {byDay ? formatDate(shown.at) : formatDateTime(shown.at)}
          </>
        )}
      </figcaption>
      <div ref={holder} className={styles.canvas} style={{ height }} />
    </figure>
  );
});
