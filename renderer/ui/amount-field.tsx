import { observer } from 'mobx-react-lite';
import type { ComponentProps, ReactNode } from 'react';
import type { Decimal } from '#shared/money/amount';
import type { Binding } from '../data/form-state';
import { useAmountInput } from './amount-input';
import { Field, type FieldProps } from './field';

type Native = Pick<
  ComponentProps<'input'>,
  'autoFocus' | 'disabled' | 'readOnly' | 'placeholder' | 'onFocus' | 'onKeyDown' | 'ref'
>;

interface Props extends FieldProps, Binding<Decimal>, Native {
  /** The most decimals that the amount may have. */
  scale: number;
  /** Written after the number: an asset, or a percent sign. */
  unit?: ReactNode;
}

/** An amount, a rate or a percentage, never negative. Text that cannot be read gets a message and stops its `Form`. */
export const AmountField = observer(function AmountField({
  label,
  hideLabel,
  hint,
  error,
  value,
  onChange,
  scale,
  unit,
  ...input
}: Props): ReactNode {
  const { props, fault } = useAmountInput(value, scale, onChange);
  return (
    <Field {...{ label, hideLabel, hint }} error={fault ?? error} after={unit}>
      {(control) => <input {...input} {...props} {...control} />}
    </Field>
  );
});
