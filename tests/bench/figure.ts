/** One line of the report. */
export interface Figure {
  what: string;
  /** What was measured and, for a ratio, its floor from the same run. */
  measured: string;
  /** What is held against the target: a ratio, a time or a size. */
  value: number;
  unit: string;
  target?: { atMost: number } | { atLeast: number };
}

export function percentile(samples: number[], share: number) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.ceil(share * sorted.length) - 1)]!;
}

export function median(samples: number[]) {
  return percentile(samples, 0.5);
}

/** To three significant digits. */
export function rounded(value: number) {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function misses({ value, target }: Figure) {
  return (
    target !== undefined && ('atMost' in target ? !(value <= target.atMost) : !(value >= target.atLeast))
  );
}

/** A row of a Markdown table. */
export function rowOf(figure: Figure) {
  const { what, measured, value, unit, target } = figure;
  const bound = target && ('atMost' in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`);
  return `| ${what} | ${measured} | ${rounded(value)} ${unit} | ${bound ? `${bound} ${unit}` : ''} | ${misses(figure) ? 'missed' : bound ? 'met' : ''} |`;
}
