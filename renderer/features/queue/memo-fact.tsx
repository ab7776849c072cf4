import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { accountKindOf } from '#shared/requisites/networks';
import { useRoot } from '../../stores/root';
import { memoLabel } from '../../ui/field-texts';
import { CopyFact } from '../catalogue/copy-fact';

interface Props {
  currency: string;
  text: string | null | undefined;
}

/** A transfer's memo, under the name that its currency's wallets or banks give it. */
export const MemoFact = observer(function MemoFact({ currency, text }: Props): ReactNode {
  return <CopyFact label={memoLabel(accountKindOf(useRoot().catalogue.currency(currency)))} text={text} />;
});
