import './slip.css';
import type { ReactNode } from 'react';

interface Props {
  children: ReactNode;
}

/** A strip of till roll, the same on screen and on paper. `<hr />` rules it off, an `<svg>` is centred, and a `<section>` stays on one page. */
export function Slip({ children }: Props): ReactNode {
  return <div className="slip">{children}</div>;
}

export function SlipTitle({ children }: Props): ReactNode {
  return <p className="slip-title">{children}</p>;
}

export function SlipCentre({ children }: Props): ReactNode {
  return <p className="slip-centre">{children}</p>;
}

export function SlipLine({
  label,
  strong,
  children,
}: Props & { label: ReactNode; strong?: boolean }): ReactNode {
  return (
    <p className="slip-line" data-strong={strong || undefined}>
      <span>{label}</span> <span>{children}</span>
    </p>
  );
}

/** What must be typed sign by sign. It keeps its own line breaks. */
export function SlipCode({ children }: Props): ReactNode {
  return <p className="slip-code">{children}</p>;
}
