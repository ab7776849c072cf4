import { Archive, ArchiveRestore } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { defineTexts } from '../../i18n/define-texts';
import { Badge } from '../../ui/badge';
import { Button, IconButton } from '../../ui/button';
import { askToConfirm } from '../../ui/confirm';

const t = defineTexts({
  archive: { ru: 'В архив', en: 'Archive' },
  archived: { ru: 'В архиве', en: 'Archived' },
  bringBack: { ru: 'Вернуть из архива', en: 'Bring back' },
  question: (name: string) => ({ ru: `Убрать «${name}» в архив?`, en: `Archive ${name}?` }),
  kept: {
    ru: 'История и отчёты останутся. Вернуть можно в любой момент.',
    en: 'Its history and reports stay. It can be brought back at any time.',
  },
});

interface Props {
  name: string;
  archived: boolean;
  /** What archiving it will do. */
  effect: string;
  set: (body: { archived: boolean }) => Promise<unknown>;
  /** An icon alone, for a row or a card. */
  compact?: boolean;
}

export const ArchiveButton = observer(function ArchiveButton({
  name,
  archived,
  effect,
  set,
  compact,
}: Props): ReactNode {
  const label = archived ? t.bringBack : t.archive;
  const press = (): unknown =>
    archived
      ? set({ archived: false })
      : askToConfirm({
          title: t.question(name),
          description: `${effect} ${t.kept}`,
          submitLabel: t.archive,
          run: () => set({ archived: true }),
        });
  if (!compact) return <Button onPress={press}>{label}</Button>;
  return (
    <IconButton
      icon={archived ? ArchiveRestore : Archive}
      label={`${label}: ${name}`}
      size="small"
      onPress={press}
    />
  );
});

export const ArchivedBadge = observer(function ArchivedBadge(): ReactNode {
  return <Badge>{t.archived}</Badge>;
});
