import type { ReactNode, RefObject } from 'react';
import { Dialog, Popover } from 'react-aria-components';
import { CurrencyList } from './currency-list';
import type { CurrencyChoice } from './currency-picker';
import styles from './currency-popover.module.css';

interface Props extends CurrencyChoice {
  trigger: RefObject<HTMLElement | null>;
  open: boolean;
  onClose: () => void;
}

export default function CurrencyPopover({ trigger, open, onClose, onChange, ...choice }: Props): ReactNode {
  const choose = (code: string): void => {
    onChange(code);
    onClose();
  };
  return (
    <Popover
      className={styles.popover}
      placement="bottom start"
      offset={4}
      triggerRef={trigger}
      isOpen={open}
      onOpenChange={onClose}
    >
      <Dialog aria-label={choice.label} className={styles.dialog}>
        <CurrencyList {...choice} onChange={choose} />
      </Dialog>
    </Popover>
  );
}
