import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { describeCurrency } from '#shared/catalogue/known-currencies';
import type { FoundingDraft } from '#shared/first-start/calls';
import type { Currency } from '#shared/rates/schemas';
import type { Send } from '../../data/intention';
import { common } from '../../i18n/common';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Form, SubmitButton, type Submittable } from '../../ui/form';
import { Stack } from '../../ui/layout';
import { Page } from '../../ui/page';
import { t } from './texts';
import styles from './first-start.module.css';

const stepNames = ['manager', 'office', 'currencies', 'dealing', 'money'] as const;

/** What each step of the wizard is given. */
export interface StepProps {
  draft: FoundingDraft;
  /** Keeps the step's answers, and goes on. */
  save: (answers: FoundingDraft) => Promise<void>;
  /** In place of `save`, at the last step. */
  found: (answers: FoundingDraft, send: Send) => Promise<void>;
  /** Goes back, holding on to what has been typed. */
  back?: (unsent?: FoundingDraft) => void;
}

export function chosenCurrencies({ currencies = [] }: FoundingDraft): Currency[] {
  return currencies.flatMap((code) => describeCurrency(code) ?? []);
}

interface Props {
  back?: () => void;
  name: (typeof stepNames)[number];
  /** In place of the step's usual one. */
  heading?: { title: string; about: string };
  form: Submittable;
  submitLabel?: string;
  /** A button in the place of "Back". */
  aside?: ReactNode;
  children: ReactNode;
}

export const Step = observer(function Step({
  name,
  heading = t[name],
  form,
  back,
  aside,
  submitLabel = t.next,
  children,
}: Props): ReactNode {
  return (
    <Stack gap={3}>
      <ol className={styles.progress} aria-label={t.progress}>
        {stepNames.map((step, index) => (
          <li
            key={step}
            aria-current={step === name ? 'step' : undefined}
            data-reached={index <= stepNames.indexOf(name) || undefined}
          >
            {t.steps[step]}
          </li>
        ))}
      </ol>
      <Page title={heading.title} description={heading.about}>
        <Form form={form}>
          <Card>{children}</Card>
          <div className={styles.onward}>
            {back ? <Button onPress={back}>{common.back}</Button> : aside}
            <SubmitButton>{submitLabel}</SubmitButton>
          </div>
        </Form>
      </Page>
    </Stack>
  );
});

export function Group({ legend, children }: { legend: ReactNode; children: ReactNode }): ReactNode {
  return (
    <fieldset className={styles.group}>
      <legend>{legend}</legend>
      {children}
    </fieldset>
  );
}
