import { FileDown } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Claim } from '#shared/claims/schemas';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { hasReceipt, saveReceipt } from './claim-receipt';
import { t } from './my-claims-texts';

/** On the claim's own pages, where a guest can get the receipt too. */
export const ReceiptButton = observer(function ReceiptButton({ claim }: { claim: Claim }): ReactNode {
  const { catalogue, state } = useRoot();
  if (!claim.owned || !hasReceipt(claim.status) || !state.can.saveFiles) return null;
  return (
    <Button icon={FileDown} onPress={() => saveReceipt(claim.uuid, catalogue)}>
      {t.receiptPdf}
    </Button>
  );
});
