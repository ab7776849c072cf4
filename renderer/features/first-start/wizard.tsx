import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { FoundingDraft, FoundingPlan } from '#shared/first-start/calls';
import { useBusy } from '../../data/busy';
import { call } from '../../data/client';
import type { Send } from '../../data/intention';
import { useQuery } from '../../data/query';
import { Async } from '../../ui/async';
import { CurrenciesStep } from './currencies-step';
import { DealingStep } from './dealing-step';
import { MoneyStep } from './money-step';
import { OfficeStep } from './office-step';

/** With the parts of the plan that each fills. */
const steps = [
  [['office'], OfficeStep],
  [['currencies'], CurrenciesStep],
  [['bookRates', 'dealing'], DealingStep],
  [['money'], MoneyStep],
] as const;

interface Props {
  onFounded: () => Promise<void>;
}

function Steps({ kept, onFounded }: Props & { kept: FoundingDraft }): ReactNode {
  const [draft, setDraft] = useState(kept);
  const [index, setIndex] = useState(() =>
    steps.findIndex(([parts]) => parts.some((part) => !kept[part] || part === 'money')),
  );
  const [, Current] = steps[index] ?? steps[0];

  async function found(answers: FoundingDraft, send: Send): Promise<void> {
    await send('founding.found', { body: { ...draft, ...answers } as FoundingPlan });
    return onFounded();
  }

  async function save(answers: FoundingDraft): Promise<void> {
    const whole = { ...draft, ...answers };
    // Answers to later steps may no longer fit, so they are not saved, and a restart resumes at the next
    // step.
    const answered = steps
      .slice(0, index + 1)
      .flatMap(([parts]) => parts.map((part) => [part, whole[part]] as const));
    await call('founding.saveDraft', { body: Object.fromEntries(answered) });
    setDraft(whole);
    setIndex(index + 1);
  }
  function back(unsent?: FoundingDraft): void {
    setDraft({ ...draft, ...unsent });
    setIndex(index - 1);
  }
  return <Current draft={draft} save={save} found={found} back={back} />;
}

/** The service keeps the answers as they are given, and makes the office of them at the end. */
export const Wizard = observer(function Wizard({ onFounded }: Props): ReactNode {
  useBusy();
  const draft = useQuery('founding.draft', {});
  return <Async query={draft}>{(kept) => <Steps kept={kept} onFounded={onFounded} />}</Async>;
});
