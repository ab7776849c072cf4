import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { withoutSeparators } from '#shared/requisites/separators';
import { isPaste, rewrite, type Edit } from './caret';
import { Field } from './field';
import { t } from './field-texts';
import { layOut } from './pattern-mask';
import type { TextFieldProps } from './text-field';

/** `0` is a digit, `a` a letter and `*` either; spaces, dashes and brackets part them. */
export type Mask = string | ((characters: string) => string);

interface Props extends TextFieldProps {
  mask: Mask;
  upperCase?: boolean;
}

/**
 * The value is the characters alone, without the mask's separators. A key that does not fit is not
 * taken. A paste that does not fit stays whole, with a message, and stops its `Form`.
 */
export const MaskedField = observer(function MaskedField({
  label,
  hideLabel,
  hint,
  error,
  before,
  after,
  mask,
  upperCase,
  value,
  onChange,
  ...input
}: Props): ReactNode {
  const fit = (characters: string): string | null =>
    layOut(typeof mask === 'string' ? mask : mask(characters), characters);
  const text = fit(value);
  const edit = (event: Edit): void => {
    const typed = withoutSeparators(event.target.value);
    const characters = upperCase ? typed.toUpperCase() : typed;
    const next = fit(characters);
    if (next === null && text !== null && characters.length > value.length && !isPaste(event)) {
      rewrite(event, text);
      return;
    }
    rewrite(event, next ?? characters);
    onChange(characters);
  };
  const misfit = text === null ? t.misfit : undefined;
  return (
    <Field {...{ label, hideLabel, hint, before, after }} error={error ?? misfit}>
      {(control) => (
        <input
          autoComplete="off"
          spellCheck={false}
          autoCorrect="off"
          autoCapitalize={upperCase ? 'characters' : 'none'}
          {...input}
          {...control}
          data-unreadable={misfit && true}
          value={text ?? value}
          onChange={edit}
        />
      )}
    </Field>
  );
});
