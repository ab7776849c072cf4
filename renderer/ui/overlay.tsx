import type { ReactNode } from 'react';
import { Modal, ModalOverlay } from 'react-aria-components';
import styles from './modal.module.css';

interface Props {
  onClose: () => void;
  /** On a phone it takes the whole height, so that a list keeps its place while it is searched. */
  tall?: boolean;
  children: ReactNode;
}

/**
 * A box over the page, and on a phone a sheet from its bottom edge. It closes on Escape and an outside click, locks
 * scrolling, traps focus and gives it back.
 */
export function Overlay({ onClose, tall, children }: Props): ReactNode {
  return (
    <ModalOverlay className={styles.overlay} isOpen isDismissable onOpenChange={onClose}>
      <Modal className={styles.modal} data-tall={tall}>
        {children}
      </Modal>
    </ModalOverlay>
  );
}
