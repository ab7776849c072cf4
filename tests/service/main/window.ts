import { onTestFinished, vi } from 'vitest';
import { answerFront } from '#main/bridge/front-handler';
import { visitHandlers } from '#main/visit/handlers';
import type { Visit } from '#main/visit/visit';
import type { FrontHandlers } from '#shared/bridge/front-table';
import type { CallFailure } from '#shared/visit/call-failure';
import { FormState } from '../../../renderer/data/form-state';
import type { Send } from '../../../renderer/data/intention';
import { lostRequests } from '../../../renderer/data/lost-requests';
import { setLanguage } from '../../../renderer/i18n/language';
import { eventually } from '../../unit/main/support/visit';

const resultOf = (work: Promise<unknown>) =>
  work.then(
    (value) => ({ ok: true, value }),
    (error: CallFailure) => ({ ok: false, error: error.toCallError('en') }),
  );

/** Joins the window's data layer to a visit, as the bridge does, and starts it as a page does. */
export async function openWindow(visit: Visit) {
  const obmen = {
    call: (name: string, input: unknown) => resultOf(visit.call(name, input)),
    front: (name: string, input: unknown) =>
      resultOf(answerFront(visitHandlers(visit) as FrontHandlers, name, input)),
    onPush: () => () => {},
  };
  vi.stubGlobal('window', { obmen });
  setLanguage('en');
  lostRequests.clear();
  onTestFinished(() => lostRequests.clear());
  await lostRequests.refresh();
}

/** A form of the window. `replies` are the successes that it has shown. */
export function openForm<V extends object>(initial: V, submit: (values: V, send: Send) => Promise<unknown>) {
  const replies: any[] = [];
  const form = new FormState({
    initial,
    submit: async (values, send) => replies.push(await submit(values, send)),
  });
  const { intention } = form;
  const untilUnanswered = () => eventually(() => intention.unanswered && !intention.asking).toBe(true);
  return {
    form,
    replies,
    untilUnanswered,
    /** Submits, and presses "Check now" until there is an outcome. */
    pressImpatiently: () => {
      const pressing = setInterval(() => intention.askNow(), 10);
      return form.submit().finally(() => clearInterval(pressing));
    },
  };
}
