import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { PriceListPreview } from '#shared/rates/price-list-calls';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Row, Stack } from '../../ui/layout';
import { useCloseModal } from '../../ui/modal-host';
import { Notice } from '../../ui/notice';
import type { PriceDraft } from './price-draft';
import { describePrices, p } from './price-texts';

interface Props {
  draft: PriceDraft;
  preview: PriceListPreview;
  onConfirm: () => void;
}

/** The guards' questions, all at once. Going back has the focus, so that a second Enter confirms nothing. */
export const PriceReviewDialog = observer(function PriceReviewDialog({
  draft,
  preview,
  onConfirm,
}: Props): ReactNode {
  const close = useCloseModal();
  const titleOf = (asset: string | null): string => {
    const line = draft.lines.find((one) => one.asset === asset);
    if (!line) return asset ?? p.chainGains;
    const before = line.stored.manner === 'off' ? '' : `${describePrices(line.stored)} → `;
    return `${line.asset}: ${before}${describePrices(draft.wanted(line))}`;
  };
  return (
    <Dialog title={p.review} description={p.reviewHint} wide>
      <Stack gap={1}>
        {[...new Set(preview.warnings.map(({ asset }) => asset))].map((asset) => (
          <Notice key={asset ?? ''} tone="warning" title={titleOf(asset)}>
            {preview.warnings
              .filter((warning) => warning.asset === asset)
              .map(({ message }) => message)
              .join(' ')}
          </Notice>
        ))}
      </Stack>
      <Row justify="end">
        <Button autoFocus onPress={close}>
          {p.backToList}
        </Button>
        <Button
          variant="danger"
          onPress={() => {
            close();
            onConfirm();
          }}
        >
          {p.saveAnyway}
        </Button>
      </Row>
    </Dialog>
  );
});
