import { Camera, FileUp } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { DropZone, FileTrigger, isFileDropItem, type DropItem } from 'react-aria-components';
import type { OwnCheck } from '#shared/verification/calls';
import { documentTypes } from '#shared/verification/rules';
import { Button } from '../../ui/button';
import { isTouch } from '../../ui/device';
import { Notice } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import { Text } from '../../ui/text';
import { t } from './texts';
import { Uploads } from './uploads';
import styles from './upload-area.module.css';

export const UploadArea = observer(function UploadArea({
  uuid,
  onAdded,
}: {
  uuid: string;
  onAdded: (check: OwnCheck) => void;
}): ReactNode {
  const [uploads] = useState(() => new Uploads(uuid, onAdded));
  const drop = async (items: DropItem[]): Promise<void> =>
    uploads.add(await Promise.all(items.filter(isFileDropItem).map((item) => item.getFile())));
  return (
    <>
      <DropZone className={styles.area} aria-label={t.drop} onDrop={({ items }) => void drop(items)}>
        <FileUp />
        <Text strong>{isTouch() ? t.photoHint : t.drop}</Text>
        <Text tone="neutral" size="small">
          {t.formats}
        </Text>
        {isTouch() && (
          <FileTrigger
            acceptedFileTypes={['image/jpeg']}
            defaultCamera="environment"
            onSelect={(files) => uploads.add(files ?? [])}
          >
            <Button variant="primary" icon={Camera} wide>
              {t.photograph}
            </Button>
          </FileTrigger>
        )}
        <FileTrigger
          acceptedFileTypes={documentTypes}
          allowsMultiple
          onSelect={(files) => uploads.add(files ?? [])}
        >
          <Button variant={isTouch() ? 'secondary' : 'primary'} wide={isTouch()}>
            {t.choose}
          </Button>
        </FileTrigger>
      </DropZone>
      {uploads.sending && <Progress label={t.sending(uploads.sending.name)} share={uploads.sending.share} />}
      {uploads.refused.map(({ name, reason }, index) => (
        <Notice key={index} tone="danger" title={name}>
          {reason}
        </Notice>
      ))}
    </>
  );
});
