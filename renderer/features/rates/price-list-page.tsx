import { Banknote, Undo2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTextParam } from '../../data/address';
import { common } from '../../i18n/common';
import { Permitted } from '../../stores/permitted';
import { useRoot, type Root } from '../../stores/root';
import { Async } from '../../ui/async';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Empty } from '../../ui/empty';
import { Kbd } from '../../ui/kbd';
import { Grow, Row, Stack } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Segmented } from '../../ui/segmented';
import { Select } from '../../ui/select';
import { Text } from '../../ui/text';
import { toast } from '../../ui/toast-store';
import { ChainNotice } from './chain-notice';
import { pastePrices, type PasteReport } from './paste-prices';
import type { PriceDraft } from './price-draft';
import { MAIN_LIST, PriceListStore } from './price-list-store';
import { PriceReviewDialog } from './price-review-dialog';
import { PriceRowDialog } from './price-row-dialog';
import { PriceTable } from './price-table';
import { p } from './price-texts';
import saving from '../../ui/saved-form.module.css';

/** More lists than this do not fit side by side. */
const MOST_TABS = 5;

const Overtaken = observer(function Overtaken({ draft }: { draft: PriceDraft }): ReactNode {
  const { overtaken } = draft;
  if (overtaken.length === 0) return null;
  return (
    <Notice
      tone="warning"
      title={p.overtaken(overtaken.map(({ asset }) => asset).join(', '))}
      action={
        <Row nowrap>
          <Button size="small" onPress={() => draft.discard(overtaken)}>
            {p.takeTheirs}
          </Button>
          <Button size="small" onPress={() => draft.keepMine()}>
            {p.keepMine}
          </Button>
        </Row>
      }
    />
  );
});

const SaveBar = observer(function SaveBar({
  draft,
  pasted,
}: {
  draft: PriceDraft;
  pasted?: PasteReport;
}): ReactNode {
  const count = draft.changed.length;
  const discard = (): void =>
    askToConfirm({
      title: p.discardTitle,
      description: p.changedCount(count),
      submitLabel: p.discard,
      dismissLabel: p.backToList,
      danger: true,
      run: () => draft.discard(),
    });
  return (
    <div className={saving.bar}>
      {pasted && (count > 0 || pasted.tone !== 'info') && <Notice tone={pasted.tone}>{pasted.text}</Notice>}
      <Overtaken draft={draft} />
      {draft.error && <Notice tone="danger">{draft.error.message}</Notice>}
      <Row nowrap>
        <Grow>
          <Text size="small" tone="neutral">
            {count > 0 ? <strong>{p.changedCount(count)}</strong> : p.keys}
          </Text>
        </Grow>
        {count > 0 && (
          <Button variant="quiet" icon={Undo2} onPress={discard}>
            {p.discard}
          </Button>
        )}
        <Button type="submit" variant="primary" isPending={draft.pending} isDisabled={count === 0}>
          {common.save}
          <Kbd>Ctrl+Enter</Kbd>
        </Button>
      </Row>
    </div>
  );
});

const PriceForm = observer(function PriceForm({
  draft,
  main,
}: Record<'draft' | 'main', PriceDraft>): ReactNode {
  const { catalogue } = useRoot();
  const form = useRef<HTMLFormElement>(null);
  const [pasted, setPasted] = useState<PasteReport>();
  const focus = (cell: string): void => form.current?.querySelector<HTMLElement>(cell)?.focus();
  useEffect(() => focus('input:not([readonly])'), []);

  async function save(warned?: string): Promise<void> {
    const outcome = await draft.save(warned);
    if (outcome === 'stopped') requestAnimationFrame(() => focus('[aria-invalid="true"]'));
    else if (outcome === 'saved') {
      setPasted(undefined);
      toast.success(p.saved);
    } else {
      modal.open(
        <PriceReviewDialog draft={draft} preview={outcome} onConfirm={() => void save(outcome.warned)} />,
      );
    }
  }
  const saveByKey = (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || (event.key !== 'Enter' && event.code !== 'KeyS')) return;
    event.preventDefault();
    if (!event.repeat) void save();
  };

  return (
    <form
      ref={form}
      noValidate
      onKeyDownCapture={saveByKey}
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <Stack>
        <Card>
          <PriceTable
            draft={draft}
            onPaste={(text, start) => setPasted(pastePrices(draft, catalogue, text, start))}
            onSetUp={(line) => modal.open(<PriceRowDialog draft={draft} main={main} line={line} />)}
          />
        </Card>
        <SaveBar draft={draft} pasted={pasted} />
      </Stack>
    </form>
  );
});

/** The main list is for those who set the whole office's rates. */
function listsOpenTo({ catalogue, session }: Root): { id: number; name: string }[] {
  const main = session.may('set-rates') ? [{ id: MAIN_LIST, name: p.mainList }] : [];
  return [...main, ...catalogue.branches.filter(({ id }) => session.reaches(id))];
}

const ListChoice = observer(function ListChoice(choice: {
  value: number;
  onChange: (id: number) => void;
}): ReactNode {
  const root = useRoot();
  const { unsaved } = root.store(PriceListStore);
  const options = listsOpenTo(root).map(({ id, name }) => ({
    value: id,
    label: unsaved.includes(id) ? `${name} •` : name,
  }));
  if (options.length < 2) return null;
  if (options.length > MOST_TABS)
    return <Select label={common.branch} hideLabel options={options} {...choice} />;
  return <Segmented label={common.branch} options={options} {...choice} />;
});

export default observer(function PriceListPage(): ReactNode {
  const root = useRoot();
  const { settings } = root.catalogue;
  const store = root.store(PriceListStore);
  const [chosen, choose] = useTextParam('branch', String(MAIN_LIST));
  const lists = listsOpenTo(root);
  const branchId = (lists.find(({ id }) => String(id) === chosen) ?? lists[0])?.id ?? MAIN_LIST;
  const [main, draft] = [store.draft(MAIN_LIST), store.draft(branchId)];
  useEffect(() => main.follow(), [main]);
  useEffect(() => (draft === main ? undefined : draft.follow()), [draft, main]);

  const base = settings?.office.baseCurrency ?? '';
  const toCurrencies = <LinkButton to="/office/currencies">{p.toCurrencies}</LinkButton>;
  return (
    <Page
      title={p.title}
      badge={
        <Text tone="neutral">{draft === main ? p.pricesIn(base) : p.branchPricesIn(branchId, base)}</Text>
      }
      actions={<ListChoice value={branchId} onChange={(id) => choose(String(id))} />}
    >
      <Permitted to="set-rates">
        <ChainNotice />
      </Permitted>
      <Async query={draft.list}>
        {() =>
          draft.lines.length > 0 ? (
            <PriceForm key={branchId} draft={draft} main={main} />
          ) : (
            <Card>
              <Empty icon={Banknote} title={p.noRows} action={draft === main && toCurrencies}>
                {draft === main ? p.noRowsHint : p.mainFirst}
              </Empty>
            </Card>
          )
        }
      </Async>
    </Page>
  );
});
