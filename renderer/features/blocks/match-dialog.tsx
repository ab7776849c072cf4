import { observer } from 'mobx-react-lite';
import { useEffect, useState, type ReactNode } from 'react';
import type { BlockMatch } from '#shared/blocks/schemas';
import { Dialog } from '../../ui/dialog';
import { useCloseModal } from '../../ui/modal-host';
import { modal } from '../../ui/modal-store';
import { MatchNotice } from './matches';
import { t } from './texts';

interface Props {
  matches: BlockMatch[];
  hint?: string;
  /** Called as it closes, in whatever way. */
  onEnd: (decided: boolean) => void;
}

const MatchDialog = observer(function MatchDialog({ matches, hint, onEnd }: Props): ReactNode {
  const [open, setOpen] = useState(matches);
  const close = useCloseModal();
  useEffect(() => () => onEnd(false), [onEnd]);

  function settle(match: BlockMatch, verdict: string): void {
    const left = open.filter((other) => other !== match);
    if (left.length > 0 && verdict !== 'same_person') return setOpen(left);
    onEnd(true);
    close();
  }
  return (
    <Dialog title={t.match.title} description={hint}>
      {open.map((match) => (
        <MatchNotice key={match.ticket} match={match} onDecided={(verdict) => settle(match, verdict)} />
      ))}
    </Dialog>
  );
});

/** Resolves with whether the person has decided, so that what was stopped is worth trying again. */
export function askAboutMatches(matches: BlockMatch[], hint?: string): Promise<boolean> {
  return new Promise((resolve) => modal.open(<MatchDialog matches={matches} hint={hint} onEnd={resolve} />));
}

/** For the refusal `name_match`, of a customer who stands at the desk. */
export function askAboutName(reply: Record<string, unknown>): Promise<boolean> {
  return askAboutMatches(reply['matches'] as BlockMatch[], t.match.hint);
}
