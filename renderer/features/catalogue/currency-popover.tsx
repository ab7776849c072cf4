import { observer } from 'mobx-react-lite';
import type { ReactNode, RefObject } from 'react';
import { Dialog, Popover } from 'react-aria-components';
import { isPhone } from '../../ui/device';
import { Sheet } from '../../ui/sheet';
import { CurrencyList } from './currency-list';
import type { CurrencyChoice } from './currency-picker';
import styles from './currency-popover.module.css';

interface Props extends CurrencyChoice {
  trigger: RefObject<HTMLElement | null>;
  open: boolean;
  onClose: () => void;
}

export default observer(function CurrencyPopover({
  trigger,
  open,
  onClose,
  onChange,
  ...choice
}: Props): ReactNode {
  const choose = (code: string): void => {
    onChange(code);
    onClose();
  };
  const list = <CurrencyList {...choice} onChange={choose} />;
  if (isPhone()) {
    return (
      open && (
        <Sheet title={choice.label} onClose={onClose}>
          <div className={styles.dialog}>{list}</div>
        </Sheet>
      )
    );
  }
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
        {list}
      </Dialog>
    </Popover>
  );
});
