import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';

/** The layout's header has one; a bare page places its own. */
export const DemoMark = observer(function DemoMark(): ReactNode {
  return useRoot().catalogue.settings?.office.demo && <Badge tone="warning">{common.demo}</Badge>;
});
