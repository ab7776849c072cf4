import { action, makeObservable, observableRef } from 'mobx';
import type { ReactNode } from 'react';

export interface OpenModal {
  id: number;
  content: ReactNode;
  onClose?: () => void;
}

class ModalStore {
  /** Bottom first: a dialog may open another above itself. */
  stack: readonly OpenModal[] = [];
  private lastId = 0;

  constructor() {
    makeObservable(this, { stack: observableRef, open: action, close: action, closeAll: action });
  }

  get isOpen(): boolean {
    return this.stack.length > 0;
  }

  /** `content` is a component that draws a `Dialog` or a `FormDialog`. `onClose` is not called by `closeAll`. */
  open(content: ReactNode, onClose?: () => void): void {
    this.stack = [...this.stack, { id: ++this.lastId, content, onClose }];
  }

  close(id: number): void {
    const closed = this.stack.find((open) => open.id === id);
    this.stack = this.stack.filter((open) => open !== closed);
    closed?.onClose?.();
  }

  closeAll(): void {
    if (this.isOpen) this.stack = [];
  }
}

export const modal = new ModalStore();
