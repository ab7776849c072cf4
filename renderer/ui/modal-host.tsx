import { observer } from 'mobx-react-lite';
import { createContext, useContext, type ReactNode } from 'react';
import { modal } from './modal-store';
import { Overlay } from './overlay';

const ModalId = createContext(0);

/** Closes the dialog that the calling component is in. */
export function useCloseModal(): () => void {
  const id = useContext(ModalId);
  return () => modal.close(id);
}

export default observer(function ModalHost(): ReactNode {
  return modal.stack.map(({ id, content }) => (
    <Overlay key={id} onClose={() => modal.close(id)}>
      <ModalId value={id}>{content}</ModalId>
    </Overlay>
  ));
});
