import { observer } from 'mobx-react-lite';
import { useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import uPlot from 'uplot';
import type { Decimal } from '#shared/money/amount';
import { locale } from '../i18n/language';
import { formatNumber } from '../i18n/numbers';
import { formatDate, formatMoment, shownZone } from '../i18n/times';
import { DAY_SECONDS, tickLabel } from './chart-ticks';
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

const systemDark = matchMedia('(prefers-color-scheme: dark)');

/** A canvas does not follow CSS variables, so it is drawn again when the chosen theme or the system's changes. */
function onThemeChange(listener: () => void): () => void {
  const chosen = new MutationObserver(listener);
  chosen.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  systemDark.addEventListener('change', listener);
  return () => {
    chosen.disconnect();
    systemDark.removeEventListener('change', listener);
  };
}

const currentTheme = (): string => `${document.documentElement.dataset.theme} ${systemDark.matches}`;

function optionsFor(
  element: HTMLElement,
  kind: ChartProps['kind'],
  tag: string,
  byDay: boolean,
  zone: string | undefined,
): Omit<uPlot.Options, 'width' | 'height'> {
  // A canvas cannot read CSS variables, so the element's own colours carry the tokens.
  const { color, borderColor, accentColor, fontFamily, fontSize } = getComputedStyle(element);
  const axis = { stroke: color, font: `${fontSize} ${fontFamily}`, ticks: { show: false } };
  const em = Number.parseFloat(fontSize);
  const fade = ({ ctx, bbox }: uPlot): CanvasGradient => {
    const gradient = ctx.createLinearGradient(0, bbox.top, 0, bbox.top + bbox.height);
    gradient.addColorStop(0, `rgb(from ${accentColor} r g b / 28%)`);
    gradient.addColorStop(1, `rgb(from ${accentColor} r g b / 0%)`);
    return gradient;
  };
  const compact = new Intl.NumberFormat(tag, { notation: 'compact', maximumSignificantDigits: 6 });
  const bars = kind === 'bars';
  const margin = byDay ? DAY_SECONDS / 2 : 0;
  return {
    legend: { show: false },
    ...(zone && { tzDate: (seconds) => uPlot.tzDate(new Date(seconds * 1000), zone) }),
    cursor: { y: false, drag: { x: false, y: false } },
    scales: {
      x: { time: !byDay, range: (_, min, max) => [min - margin, max + margin] },
      y: bars ? { range: (_, min, max) => [Math.min(0, min), max > 0 ? max * 1.1 : 1] } : {},
    },
    axes: [
      {
        ...axis,
        size: 2.6 * em,
        space: 6 * em,
        grid: { show: false },
        ...(byDay && { incrs: [1, 2, 7, 14, 30, 90, 365].map((days) => days * DAY_SECONDS) }),
        values: (_, splits, _axis, _space, step) =>
          splits.map((seconds) => tickLabel(seconds, step, tag, byDay ? 'UTC' : zone)),
      },
      {
        ...axis,
        size: (_, values) => 16 + 0.6 * em * Math.max(3, ...(values ?? []).map(({ length }) => length)),
        grid: { stroke: borderColor, width: 1 },
        values: (_, splits) => splits.map((value) => compact.format(value)),
      },
    ],
    series: [
      {},
      {
        stroke: accentColor,
        width: bars ? 0 : 2,
        fill: bars ? accentColor : fade,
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
  const theme = useSyncExternalStore(onThemeChange, currentTheme);
  const tag = locale();
  const zone = shownZone();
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
    const options = {
      ...optionsFor(element, kind, tag, byDay, zone),
      width: element.clientWidth,
      height,
      hooks,
    };
    const plot = new uPlot(options, JSON.parse(data) as uPlot.AlignedData, element);
    const resizes = new ResizeObserver(() => plot.setSize({ width: element.clientWidth, height }));
    resizes.observe(element);
    return () => {
      resizes.disconnect();
      plot.destroy();
    };
  }, [data, kind, height, tag, byDay, zone, theme]);

  const shown = points.at(pointed ?? -1);
  return (
    <figure aria-label={label}>
      <figcaption className={styles.reading}>
        {shown && (
          <>
            <strong>{format(shown.value)}</strong> {byDay ? formatDate(shown.at) : formatMoment(shown.at)}
          </>
        )}
      </figcaption>
      <div ref={holder} className={styles.canvas} style={{ height }} />
    </figure>
  );
});
