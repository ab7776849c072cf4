import { observer } from 'mobx-react-lite';
import { createContext, useContext, type ReactNode } from 'react';
import { Modal, ModalOverlay } from 'react-aria-components';
import { modal } from './modal-store';
import styles from './modal.module.css';

const ModalId = createContext(0);

/** Closes the dialog that the calling component is in. */
export function useCloseModal(): () => void {
  const id = useContext(ModalId);
  return () => modal.close(id);
}

/** The overlay closes on Escape and an outside click, locks scrolling, traps focus and gives it back. */
export const ModalHost = observer(function ModalHost(): ReactNode {
  return modal.stack.map(({ id, content }) => (
    <ModalOverlay
      key={id}
      className={styles.overlay}
      isOpen
      isDismissable
      onOpenChange={() => modal.close(id)}
    >
      <Modal className={styles.modal}>
        <ModalId value={id}>{content}</ModalId>
      </Modal>
    </ModalOverlay>
  ));
});
