import type { ChangeEvent } from 'react';
import { withoutSeparators } from '#shared/requisites/separators';

export type Edit = ChangeEvent<HTMLInputElement>;

/** A paste, a drop or an autofill, as against one key. */
export function isPaste({ nativeEvent }: { nativeEvent: Event }): boolean {
  const { inputType = '', data } = nativeEvent as Partial<InputEvent>;
  return inputType.startsWith('insertFrom') || (data?.length ?? 0) > 1;
}

/** Puts the laid-out text into the field, with as many meaningful characters after the caret as the edit left there. */
export function rewrite({ target, nativeEvent }: Edit, text: string): void {
  if (target.value === text) return;
  let following = withoutSeparators(target.value.slice(target.selectionEnd ?? 0)).length;
  let caret = text.length;
  while (caret > 0 && following > 0) following -= withoutSeparators(text.charAt(--caret)).length;
  // The caret steps over a separator in the direction of deleting, or the key would stick at it.
  const forward = (nativeEvent as Partial<InputEvent>).inputType === 'deleteContentForward';
  while (!forward && caret > 0 && caret < text.length && withoutSeparators(text.charAt(caret - 1)) === '')
    caret -= 1;
  target.value = text;
  target.setSelectionRange(caret, caret);
}
