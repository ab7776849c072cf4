import { Hand } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { TakenBy } from '#shared/claims/schemas';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { askToConfirm } from '../../ui/confirm';
import { Row, Stack } from '../../ui/layout';
import { t } from './texts';

interface Props {
  takenBy: TakenBy;
  release: () => Promise<unknown>;
  /** The row's buttons, which are withheld while a colleague has it. */
  children: ReactNode;
}

/** Asks first: releasing a colleague's work can lead to the money being sent twice. */
export function askToRelease(email: string, release: () => Promise<unknown>): void {
  askToConfirm({
    title: t.takenBy(email),
    description: t.releaseHint,
    submitLabel: t.action.release,
    danger: true,
    run: release,
  });
}

/** The actions of a row that is taken before its money is sent. */
export const TakenActions = observer(function TakenActions({ takenBy, release, children }: Props): ReactNode {
  const { session } = useRoot();
  const colleague = takenBy && takenBy.id !== session.user?.id ? takenBy.email : undefined;
  return (
    <Stack gap={0.5}>
      {takenBy && (
        <Row justify="end">
          <Badge tone={colleague ? 'warning' : 'info'} icon={Hand}>
            {colleague ? t.takenByShort(colleague) : t.takenByMe}
          </Badge>
        </Row>
      )}
      <Row justify="end" gap={0.5} nowrap>
        {!colleague && children}
        {takenBy && (!colleague || session.may('supervise')) && (
          <Button size="small" onPress={colleague ? () => askToRelease(colleague, release) : release}>
            {t.action.release}
          </Button>
        )}
      </Row>
    </Stack>
  );
});
