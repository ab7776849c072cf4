import { PencilLine } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useRoot } from '../../stores/root';
import { PriceListStore } from './price-list-store';
import { p } from './price-texts';

/** In the menu, so that unsaved prices are seen from any page of the back office. */
export default observer(function UnsavedPricesBadge(): ReactNode {
  if (useRoot().store(PriceListStore).unsaved.length === 0) return null;
  return (
    <PencilLine color="var(--warning)" aria-label={p.unsaved}>
      <title>{p.unsaved}</title>
    </PencilLine>
  );
});
