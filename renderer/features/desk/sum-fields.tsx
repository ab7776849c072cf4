import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Sums } from '#shared/desk/order-calls';
import type { Decimal } from '#shared/money/amount';
import type { Binding } from '../../data/form-state';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { Grid } from '../../ui/layout';
import { isZero } from '../catalogue/amount-sign';

/** By the currency's code. */
export type TypedSums = Record<string, Decimal>;

/** Those of `codes` that have a sum above zero. */
export function sumsIn(typed: TypedSums, codes: readonly string[]): Sums {
  return codes
    .map((currency) => ({ currency, amount: typed[currency] ?? '' }))
    .filter(({ amount }) => !isZero(amount));
}

/** The fields of sums that a form keeps as one value. */
export function eachOf({ value, onChange }: Binding<TypedSums>): (code: string) => Binding<Decimal> {
  return (code) => ({
    value: value[code] ?? '',
    onChange: (amount) => onChange({ ...value, [code]: amount }),
  });
}

interface Props {
  codes: readonly string[];
  field: (code: string) => Binding<Decimal>;
  hint?: (code: string) => ReactNode;
  autoFocus?: boolean;
}

/** A field for each currency, in the columns of a wide dialog. */
export const SumFields = observer(function SumFields({ codes, field, hint, autoFocus }: Props): ReactNode {
  const { catalogue } = useRoot();
  return (
    <Grid columns={4} align="start">
      {codes.map((code, index) => {
        const { asset = code, scale = 0 } = catalogue.currency(code) ?? {};
        return (
          <AmountField
            key={code}
            label={asset}
            hideLabel
            unit={asset}
            scale={scale}
            hint={hint?.(code)}
            autoFocus={autoFocus && index === 0}
            {...field(code)}
          />
        );
      })}
    </Grid>
  );
});
