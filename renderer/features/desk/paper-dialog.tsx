import { FileDown, Printer } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Row } from '../../ui/layout';
import { useCloseModal } from '../../ui/modal-host';
import { printPaper, type Paper } from './papers';
import { t } from './texts';
import styles from './paper.module.css';

export const PaperDialog = observer(function PaperDialog({
  title,
  paper,
}: {
  title: string;
  paper: Paper;
}): ReactNode {
  const close = useCloseModal();
  return (
    <Dialog title={title}>
      <div className={styles.paper}>{paper.slip}</div>
      <Row justify="end">
        <Button icon={FileDown} onPress={() => printPaper(paper, 'pdf').then(close)}>
          {t.savePdf}
        </Button>
        <Button variant="primary" icon={Printer} autoFocus onPress={() => printPaper(paper).then(close)}>
          {t.print}
        </Button>
      </Row>
    </Dialog>
  );
});
