import { action, makeObservable, observable } from 'mobx';

/** What was typed and not sent, by conversation. It outlives a page, but not a login. */
export class Drafts {
  private readonly texts = observable.map<string, string>();

  constructor() {
    makeObservable(this, { set: action });
  }

  get(conversation: string): string {
    return this.texts.get(conversation) ?? '';
  }

  set(conversation: string, text: string): void {
    this.texts.set(conversation, text);
  }
}
