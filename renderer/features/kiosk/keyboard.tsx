import { ArrowBigUp, ChevronDown, CornerDownLeft, Delete, type LucideIcon, Space } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { call } from '../../data/client';
import { language } from '../../i18n/language';
import { vendorPageIsOpen } from '../chat/vendor-presence';
import { isLayout, keypad, type LayoutName, layouts } from './layouts';
import { t } from './texts';
import { type TextControl, textControlOf, typeKey, useTypedField } from './typing';
import styles from './keyboard.module.css';

type Command = keyof typeof t.key;

const icons: Record<Command, LucideIcon> = {
  shift: ArrowBigUp,
  erase: Delete,
  enter: CornerDownLeft,
  space: Space,
  hide: ChevronDown,
};
const layoutLabels: Record<LayoutName, string> = { ru: 'РУС', en: 'ENG', signs: '#+=', digits: '123' };

function layoutFor({ inputMode, type, name }: TextControl): LayoutName {
  if (['numeric', 'decimal', 'tel'].includes(inputMode)) return 'digits';
  return inputMode === 'email' || type === 'password' || /account|code|key/i.test(name) ? 'en' : language();
}

const KeyFace = observer(function KeyFace({ name }: { name: string }): ReactNode {
  if (isLayout(name)) return layoutLabels[name];
  if (name.length === 1) return name;
  const Icon = icons[name as Command];
  return <Icon aria-label={t.key[name as Command]} />;
});

interface KeysProps {
  first: LayoutName;
  /** Takes a character, `erase`, `enter` or `hide`. */
  onKey: (key: string) => void;
}

/** Docked at the bottom. It says how much it covers in `--keyboard-height`, which pages and dialogs keep clear of. */
const Keys = observer(function Keys({ first, onKey }: KeysProps): ReactNode {
  const [layout, setLayout] = useState(first);
  const [shifted, setShifted] = useState(false);
  const board = useRef<HTMLFieldSetElement>(null);

  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const fit = (): void => {
      style.setProperty('--keyboard-height', `${board.current?.offsetHeight ?? 0}px`);
      document.activeElement?.scrollIntoView({ block: 'nearest' });
    };
    // The page is watched too, because a message that appears above a field pushes it down.
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => board.current && fit()));
    for (const element of [board.current, document.body]) if (element) sizes.observe(element);
    fit();
    return () => {
      sizes.disconnect();
      style.removeProperty('--keyboard-height');
    };
  }, []);

  const press = (key: string): void => {
    setShifted(key === 'shift' && !shifted);
    if (isLayout(key)) setLayout(key);
    else if (key !== 'shift') onKey(key === 'space' ? ' ' : key);
  };
  const cased = (key: string): string => (shifted && key.length === 1 ? key.toUpperCase() : key);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- only keeps the focus in the field
    <fieldset
      ref={board}
      className={styles.keyboard}
      aria-label={t.keyboard}
      data-keyboard={layout}
      data-react-aria-top-layer
      onMouseDown={(event) => event.preventDefault()}
    >
      {layouts[layout].map((row) => (
        <div key={row.join('')} className={styles.row}>
          {row.map((key) => (
            <button
              key={key}
              type="button"
              tabIndex={-1}
              data-command={key.length > 1 ? key : undefined}
              aria-pressed={key === 'shift' ? shifted : undefined}
              onClick={() => press(cased(key))}
            >
              <KeyFace name={cased(key)} />
            </button>
          ))}
        </div>
      ))}
    </fieldset>
  );
});

/** Digits that stand beside a form, and not over it. They type into its focused field, or else its first. */
export function Keypad(): ReactNode {
  const pad = useRef<HTMLFieldSetElement>(null);
  const focusField = (): void => {
    if (!textControlOf(document.activeElement)) pad.current?.parentElement?.querySelector('input')?.focus();
  };
  // A cover takes the focus as it opens, which is after its children are drawn.
  useEffect(focusField, []);
  const press = (key: string): void => {
    focusField();
    typeKey(key);
  };
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- only keeps the focus in the field
    <fieldset
      ref={pad}
      className={styles.keypad}
      aria-label={t.keyboard}
      onMouseDown={(event) => event.preventDefault()}
    >
      {keypad.map((row) => (
        <div key={row.join('')} className={styles.row}>
          {row.map((key) => (
            <button
              key={key}
              type="button"
              tabIndex={-1}
              data-command={key.length > 1 ? key : undefined}
              onClick={() => press(key)}
            >
              <KeyFace name={key} />
            </button>
          ))}
        </div>
      ))}
    </fieldset>
  );
}

/** A vendor's page has the focus whenever the window does not, and main does the typing there. */
const VendorKeys = observer(function VendorKeys(): ReactNode {
  const [hidden, setHidden] = useState(false);
  useEffect(() => {
    const show = (): void => setHidden(false);
    window.addEventListener('blur', show);
    return () => window.removeEventListener('blur', show);
  }, []);
  const press = (key: string): void =>
    key === 'hide' ? setHidden(true) : void call('/front-api/chat/type', { key });
  return !hidden && <Keys first={language()} onKey={press} />;
});

/** Comes up for whichever field has the focus, and never takes the focus itself. */
export const Keyboard = observer(function Keyboard({ otherwise }: { otherwise?: ReactNode }): ReactNode {
  const field = useTypedField();
  if (!field) return otherwise;
  return <Keys key={field.id} first={layoutFor(field)} onKey={typeKey} />;
});

/**
 * The keyboard for ordinary pages. While no field has the focus, it types into the vendor's chat if that is
 * open.
 */
export const PageKeyboard = observer(function PageKeyboard(): ReactNode {
  const hasVendor = vendorPageIsOpen.get();
  useEffect(() => {
    if (!hasVendor) return undefined;
    const leaveField = (): void => (document.activeElement as HTMLElement | null)?.blur();
    window.addEventListener('blur', leaveField);
    return () => window.removeEventListener('blur', leaveField);
  }, [hasVendor]);
  return <Keyboard otherwise={hasVendor && <VendorKeys />} />;
});
