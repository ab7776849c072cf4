import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { DirectionInput, Guard } from '#shared/rates/direction-calls';
import { Failure } from '../../data/client';
import { common } from '../../i18n/common';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Row } from '../../ui/layout';
import { useCloseModal } from '../../ui/modal-host';
import { Notice } from '../../ui/notice';
import { warnedBy } from './overrule';
import { t } from './texts';

interface Props {
  failure: Failure;
  /** Whether the rate is set by hand. */
  canMirror: boolean;
  send: (overrule: Partial<DirectionInput>) => Promise<void>;
}

/** Asks about a rate that a guard stopped. Cancel has the focus, so that a second Enter confirms nothing. */
export const GuardDialog = observer(function GuardDialog({ canMirror, send, ...first }: Props): ReactNode {
  const close = useCloseModal();
  const [{ failure, mirror }, setState] = useState({ failure: first.failure, mirror: false });
  const { guards = [] } = failure.reply as { guards?: { guard: Guard }[] };

  const attempt = (overrule: { mirror: boolean; confirm: boolean }): Promise<void> =>
    send({ ...overrule, warned: warnedBy(failure) }).then(close, (thrown: unknown) => {
      const next = Failure.from(thrown);
      if (next.code === 'changed_meanwhile') close();
      if (next.code !== 'confirm_required') throw next;
      setState({ failure: next, mirror: overrule.mirror });
    });

  return (
    <Dialog title={t.checkRate} description={mirror && t.mirror} wide>
      <Notice tone="warning">{failure.message}</Notice>
      <Row justify="end">
        <Button autoFocus onPress={close}>
          {common.cancel}
        </Button>
        <Button variant="danger" onPress={() => attempt({ mirror, confirm: true })}>
          {t.saveAnyway}
        </Button>
        {canMirror && !mirror && guards.some(({ guard }) => guard === 'round_trip') && (
          <Button variant="primary" onPress={() => attempt({ mirror: true, confirm: false })}>
            {t.saveMirrored}
          </Button>
        )}
      </Row>
    </Dialog>
  );
});
