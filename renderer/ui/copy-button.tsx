import { Copy } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { call } from '../data/client';
import { IconButton } from './button';
import { t } from './texts';
import { toast } from './toast-store';

/** `label` names what is copied, such as "Amount". */
export const CopyButton = observer(function CopyButton({
  text,
  label,
}: {
  text: string;
  label: string;
}): ReactNode {
  const copy = async (): Promise<void> => {
    await call('/front-api/app/copy', { text });
    toast.success(t.copied);
  };
  return <IconButton icon={Copy} label={t.copy(label)} size="small" onPress={copy} />;
});
