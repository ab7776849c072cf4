import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { language, languageOptions } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { Button, type ButtonProps } from '../../ui/button';

interface Props extends Pick<ButtonProps, 'variant'> {
  /** Done before the language changes. */
  first?: () => Promise<void>;
}

export const LanguageSwitch = observer(function LanguageSwitch({
  variant = 'quiet',
  first,
}: Props): ReactNode {
  const root = useRoot();
  const other = languageOptions[language() === 'ru' ? 1 : 0];
  const change = async (): Promise<void> => {
    await first?.();
    await root.prefer({ language: other.value });
  };
  return (
    <Button variant={variant} lang={other.value} onPress={() => void change()}>
      {other.label}
    </Button>
  );
});
