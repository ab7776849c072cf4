import type { Push } from '#shared/bridge/bridge';
import { isBusy } from '../data/busy';
import { call } from '../data/client';
import type { Root } from '../stores/root';
import { modal } from '../ui/modal-store';
import { routeAt } from './route-match';

/** Hands a message from main to the store or feature that it concerns. */
export function receivePush(root: Root, push: Push): void {
  // All that the window asked of a locked office went unanswered, so it starts afresh.
  if (push.type === 'state' && root.state.lock && !push.state.lock) window.location.reload();
  else if (push.type === 'state') root.adopt(push.state);
  else if (push.type === 'live' && push.event.type === 'hello') root.clock.sync(push.event.now);
  else if (push.type === 'login-required') root.session.askToSignIn(push.status);
  else if (push.type === 'navigate' && routeAt(push.path)) void root.navigate(push.path);
  else if (push.type === 'may-restart') {
    void call('/front-api/updates/answer', { question: push.question, busy: isBusy() || modal.isOpen });
  }
}
