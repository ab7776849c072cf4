import type { CSSProperties, ReactNode } from 'react';
import styles from './layout.module.css';

interface Props {
  /** In steps of the 8 px grid. */
  gap?: 0 | 0.5 | 1 | 2 | 3 | 4 | 6;
  align?: 'start' | 'center' | 'end' | 'baseline' | 'stretch';
  children: ReactNode;
}

const spacing = (gap: number, align?: string): CSSProperties => ({
  gap: `min(${gap / 2}rem, var(--widest-gap))`,
  alignItems: align,
});

/** One under another. */
export function Stack({ gap = 2, align, children }: Props): ReactNode {
  return (
    <div className={styles.stack} style={spacing(gap, align)}>
      {children}
    </div>
  );
}

interface RowProps extends Props {
  justify?: 'start' | 'center' | 'end' | 'space-between';
  nowrap?: boolean;
}

/** Side by side, wrapping when there is no room. */
export function Row({ gap = 1, align = 'center', justify, nowrap, children }: RowProps): ReactNode {
  return (
    <div
      className={styles.row}
      style={{ ...spacing(gap, align), justifyContent: justify, flexWrap: nowrap ? 'nowrap' : 'wrap' }}
    >
      {children}
    </div>
  );
}

/** A form's or a card's buttons. On a phone they share its whole width. */
export function Actions({ justify, children }: Pick<RowProps, 'justify' | 'children'>): ReactNode {
  return (
    <div className={styles.actions} style={{ justifyContent: justify }}>
      {children}
    </div>
  );
}

/** Takes the spare width of a `Row`. */
export function Grow({ children }: { children?: ReactNode }): ReactNode {
  return <div className={styles.grow}>{children}</div>;
}

interface GridProps extends Props {
  /** So many equal columns, or their shares: `[2, 1]`. Without it, as many as fit at `minRem` each. A phone stacks the former. */
  columns?: number | readonly number[];
  minRem?: number;
}

export function Grid({ gap = 2, align, columns, minRem = 14, children }: GridProps): ReactNode {
  const shares = typeof columns === 'number' ? Array<number>(columns).fill(1) : columns;
  const gridTemplateColumns =
    shares?.map((share) => `minmax(0, ${share}fr)`).join(' ') ??
    `repeat(auto-fit, minmax(min(${minRem}rem, 100%), 1fr))`;
  return (
    <div
      className={styles.grid}
      style={{ ...spacing(gap, align), gridTemplateColumns }}
      data-fixed={shares && true}
    >
      {children}
    </div>
  );
}

interface ColumnsProps {
  /** The widths of the main column and of the one beside it, as shares. */
  shares: readonly [number, number];
  /** On an upright screen the columns are stacked; this puts the second on top. */
  secondFirst?: boolean;
  children: ReactNode;
}

/** A page's main part, with its particulars beside it. */
export function Columns({ shares: [main, side], secondFirst, children }: ColumnsProps): ReactNode {
  return (
    <div
      className={styles.columns}
      style={{ gridTemplateColumns: `minmax(0, ${main}fr) minmax(0, ${side}fr)` }}
      data-second-first={secondFirst}
    >
      {children}
    </div>
  );
}
