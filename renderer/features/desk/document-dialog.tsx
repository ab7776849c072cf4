import { FileDown, Printer, Undo2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { TillDocument } from '#shared/desk/schemas';
import { Permitted } from '../../stores/permitted';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Row } from '../../ui/layout';
import { useCloseModal } from '../../ui/modal-host';
import { modal } from '../../ui/modal-store';
import { RecordLink } from '../customers/record-link';
import { DeskStore } from './desk-store';
import { DocumentSlip } from './document-slip';
import { receiptTitle } from './figures';
import { canReverse, ReversalDialog } from './reversal-dialog';
import { t } from './texts';
import styles from './paper.module.css';

export const DocumentDialog = observer(function DocumentDialog({
  document,
}: {
  document: TillDocument;
}): ReactNode {
  const root = useRoot();
  const desk = root.store(DeskStore);
  const close = useCloseModal();
  return (
    <Dialog title={receiptTitle(document)}>
      <div className={styles.paper}>
        <DocumentSlip document={document} base={root.catalogue.settings?.office.baseCurrency} />
      </div>
      <Permitted to="work-till">
        <Row justify="end">
          <RecordLink id={document.customerId} onClick={close} />
          {canReverse(document) && (
            <Button
              icon={Undo2}
              onPress={() => {
                close();
                modal.open(<ReversalDialog document={document} />);
              }}
            >
              {t.key.reversal}
            </Button>
          )}
          <Button icon={FileDown} onPress={() => desk.print(document, 'pdf').then(close)}>
            {t.savePdf}
          </Button>
          <Button variant="primary" icon={Printer} autoFocus onPress={() => desk.print(document).then(close)}>
            {t.print}
          </Button>
        </Row>
      </Permitted>
    </Dialog>
  );
});
