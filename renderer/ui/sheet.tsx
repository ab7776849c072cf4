import { X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Dialog, Heading } from 'react-aria-components';
import { common } from '../i18n/common';
import { IconButton } from './button';
import { Overlay } from './overlay';
import styles from './sheet.module.css';

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** On a phone, the whole screen for what a wider one shows in a popover or a panel. Its children fill the height. */
export const Sheet = observer(function Sheet({ title, onClose, children }: Props): ReactNode {
  return (
    <Overlay tall onClose={onClose}>
      <Dialog className={styles.sheet}>
        <div className={styles.head}>
          <Heading slot="title">{title}</Heading>
          <IconButton icon={X} label={common.close} size="small" onPress={onClose} />
        </div>
        {children}
      </Dialog>
    </Overlay>
  );
});
