import { action, makeObservable, observableRef } from 'mobx';
import type { ReactNode } from 'react';

export interface OpenModal {
  id: number;
  content: ReactNode;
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

  /** `content` is a component that draws a `Dialog` or a `FormDialog`. */
  open(content: ReactNode): void {
    this.stack = [...this.stack, { id: ++this.lastId, content }];
  }

  close(id: number): void {
    this.stack = this.stack.filter((open) => open.id !== id);
  }

  closeAll(): void {
    if (this.isOpen) this.stack = [];
  }
}

export const modal = new ModalStore();
