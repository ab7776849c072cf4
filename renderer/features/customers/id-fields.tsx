import { observer } from 'mobx-react-lite';
import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { CustomerSummary } from '#shared/customers/schemas';
import type { ShownCustomer } from '#shared/customers/shown';
import type { Binding } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { formatDate } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Captioned } from '../../ui/captioned';
import { Kbd } from '../../ui/kbd';
import { Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { reveal } from '../../ui/reveal';
import { Text } from '../../ui/text';
import { TextField, type TextFieldProps } from '../../ui/text-field';
import { officeToday } from '../catalogue/office-day';
import { DiscountBadge } from './badges';
import { hasExpired } from './naming';
import { t } from './texts';
import styles from './id-fields.module.css';

const MIN_SEARCH = 2;

/** `idChosen` is the id of the customer whom the cashier chose, as text. */
export const blankId = { idName: '', idDocument: '', idExpiresOn: '', idChosen: '' };
export type IdValues = typeof blankId;

export interface FormWithId {
  values: IdValues;
  field: (name: keyof IdValues, apiName: string) => Binding<string>;
  set: (name: keyof IdValues, value: string) => void;
}

/** Half an ID is sent too, so that the service points at the other half. */
export function shownIdOf({ idName, idDocument, idExpiresOn, idChosen }: IdValues): ShownCustomer | null {
  if (!idName.trim() && !idDocument.trim()) return null;
  return {
    name: idName,
    document: idDocument,
    expiresOn: idExpiresOn || undefined,
    id: Number(idChosen) || undefined,
  };
}

export function valuesOfId({ name, document, expiresOn, id }: ShownCustomer): IdValues {
  return { idName: name, idDocument: document, idExpiresOn: expiresOn ?? '', idChosen: String(id ?? '') };
}

export function fillId(form: FormWithId, shown: ShownCustomer): void {
  for (const [name, value] of Object.entries(valuesOfId(shown))) form.set(name as keyof IdValues, value);
}

interface Choice extends ShownCustomer {
  /** Left out for an ID that may not be this customer's. Choosing it only saves the typing. */
  customer?: CustomerSummary;
}

/** One for each document. A guest who has shown none is only a name that anyone could have typed. */
function choicesOf(customer: CustomerSummary): Choice[] {
  const { id, name, documents, standing } = customer;
  const choices = documents.map(({ number, holder, expiresOn, doubtful }) => ({
    ...(!doubtful && { customer, id }),
    name: holder ?? name ?? '',
    document: number,
    expiresOn: expiresOn ?? undefined,
  }));
  const hasNoId = standing !== 'guest' && documents.every(({ doubtful }) => doubtful);
  return hasNoId && name ? [{ customer, id, name, document: '' }, ...choices] : choices;
}

/** A doubtful ID is offered once, and not beside the customer whose own it is. */
function choicesAmong(found: CustomerSummary[]): Choice[] {
  const all = found.flatMap(choicesOf);
  return all.filter((choice) => {
    const alike = all.filter(({ document }) => document === choice.document);
    return choice.customer ?? (alike[0] === choice && !alike.some(({ customer }) => customer));
  });
}

/** A name and a document. Typing in either looks for a returning customer, and choosing one fills in both. */
export const IdFields = observer(function IdFields({ form }: { form: FormWithId }): ReactNode {
  const today = officeToday(useRoot());
  const listId = useId();
  const documentField = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<{ name: keyof IdValues; text: string }>();
  const [marked, setMarked] = useState(-1);
  // A choice or a passport has since replaced what was typed.
  const search =
    typed && form.values[typed.name] === typed.text && !form.values.idChosen ? typed.text.trim() : '';
  const found = useQuery('desk.findCustomers', search.length >= MIN_SEARCH ? { query: { search } } : null);
  const choices = choicesAmong(found.data ?? []);

  function choose(choice: Choice): void {
    fillId(form, choice);
    setMarked(-1);
    if (!choice.document) documentField.current?.focus();
  }

  function steer(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const choice = event.key === 'Enter' ? choices[marked] : undefined;
    if (step || choice) event.preventDefault();
    if (step) setMarked(Math.max(-1, Math.min(choices.length - 1, marked + step)));
    if (choice) choose(choice);
  }

  /** `outdates` is what no longer holds once this field is edited. */
  function field(
    name: keyof IdValues,
    apiName: string,
    outdates: keyof IdValues,
  ): Omit<TextFieldProps, 'label'> {
    return {
      ...form.field(name, apiName),
      role: 'combobox',
      'aria-expanded': choices.length > 0,
      'aria-controls': choices.length > 0 ? listId : undefined,
      'aria-activedescendant': choices[marked] && `${listId}-${marked}`,
      onKeyDown: steer,
      onChange(text) {
        form.set(name, text);
        form.set(outdates, '');
        setTyped({ name, text });
        setMarked(-1);
      },
    };
  }

  const { idExpiresOn } = form.values;
  return (
    <>
      <TextField
        label={t.fullName}
        hint={t.idHint}
        maxLength={200}
        autoFocus
        {...field('idName', 'customer.name', 'idChosen')}
      />
      <TextField
        label={t.document}
        maxLength={100}
        ref={documentField}
        {...field('idDocument', 'customer.document', 'idExpiresOn')}
      />
      {choices.length > 0 && (
        <Stack gap={0.5}>
          {/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/click-events-have-key-events -- the keys are the fields' */}
          <div id={listId} role="listbox" tabIndex={-1} aria-label={t.found} className={styles.found}>
            {choices.map((choice, index) => (
              <div
                key={`${choice.id} ${choice.document}`}
                id={`${listId}-${index}`}
                ref={index === marked ? reveal : undefined}
                role="option"
                tabIndex={-1}
                aria-selected={index === marked}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => choose(choice)}
              >
                <Captioned
                  caption={[choice.document || t.noDocument, choice.customer?.email]
                    .filter(Boolean)
                    .join(' · ')}
                >
                  {choice.name}
                </Captioned>
                {choice.customer && <DiscountBadge discount={choice.customer.discount} />}
              </div>
            ))}
          </div>
          <Text tone="neutral" size="small">
            <Kbd>↓</Kbd> <Kbd>Enter</Kbd> {t.pick}
          </Text>
        </Stack>
      )}
      {hasExpired(idExpiresOn, today) && (
        <Notice tone="warning" title={t.documentExpired(formatDate(idExpiresOn))} />
      )}
    </>
  );
});
