import type { Send } from '../../data/intention';
import { askToConfirm } from '../../ui/confirm';
import { t } from './texts';

export function askToVoid(sum: string, run: (reason: string, send: Send) => unknown): void {
  askToConfirm({
    title: `${t.action['void-receipt']} ${sum}`,
    description: t.effect['void-receipt'],
    submitLabel: t.action['void-receipt'],
    danger: true,
    withReason: true,
    run,
  });
}
