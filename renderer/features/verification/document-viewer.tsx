import { RotateCw, ZoomIn, ZoomOut } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { FileReply } from '#shared/api/file';
import { IconButton } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Grow, Row } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Pager } from '../../ui/pager';
import { Loading } from '../../ui/spinner';
import { t } from './texts';
import styles from './document-viewer.module.css';

interface Drawing {
  picture: ImageBitmap;
  pages: number;
}

async function pictureOf({ type, bytes }: FileReply, page: number): Promise<Drawing> {
  if (type !== 'application/pdf')
    return { picture: await createImageBitmap(new Blob([bytes.slice()])), pages: 1 };
  const { drawPdf } = await import('./draw-pdf');
  const canvas = document.createElement('canvas');
  const pages = await drawPdf(bytes, page, canvas);
  return { picture: await createImageBitmap(canvas), pages };
}

function paint(canvas: HTMLCanvasElement, picture: ImageBitmap, quarterTurns: number): void {
  const { width, height } = picture;
  Object.assign(canvas, quarterTurns % 2 === 0 ? { width, height } : { width: height, height: width });
  const context = canvas.getContext('2d');
  context?.translate(canvas.width / 2, canvas.height / 2);
  context?.rotate((quarterTurns * Math.PI) / 2);
  context?.drawImage(picture, -width / 2, -height / 2);
}

/** Shows a document from memory: no copy of it is left on the desk's disk. */
export const DocumentViewer = observer(function DocumentViewer({ file }: { file: FileReply }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [page, setPage] = useState(1);
  const [quarterTurns, setQuarterTurns] = useState(0);
  const [enlarged, setEnlarged] = useState(false);
  const [drawing, setDrawing] = useState<Drawing | 'broken'>();

  useEffect(() => {
    let wanted = true;
    void pictureOf(file, page)
      .catch(() => 'broken' as const)
      .then((drawn) => wanted && setDrawing(drawn));
    return () => void (wanted = false);
  }, [file, page]);
  useEffect(() => {
    if (canvas.current && typeof drawing === 'object') paint(canvas.current, drawing.picture, quarterTurns);
  }, [drawing, quarterTurns]);

  return (
    <Dialog title={file.name} wide>
      {!drawing && <Loading />}
      {drawing === 'broken' && <Notice tone="danger">{t.viewer.broken}</Notice>}
      {typeof drawing === 'object' && (
        <>
          <section
            className={styles.sheet}
            data-enlarged={enlarged || undefined}
            aria-label={file.name}
            // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the arrow keys scroll an enlarged page
            tabIndex={0}
          >
            <canvas ref={canvas} />
          </section>
          <Row>
            <IconButton
              icon={RotateCw}
              label={t.viewer.rotate}
              onPress={() => setQuarterTurns(quarterTurns + 1)}
            />
            <IconButton
              icon={enlarged ? ZoomOut : ZoomIn}
              label={enlarged ? t.viewer.fit : t.viewer.zoom}
              onPress={() => setEnlarged(!enlarged)}
            />
            <Grow>
              <Pager count={drawing.pages} size={1} page={page} onChange={setPage} />
            </Grow>
          </Row>
        </>
      )}
    </Dialog>
  );
});
