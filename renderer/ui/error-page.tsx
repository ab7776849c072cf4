import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useNavigate, useRouteError } from 'react-router-dom';
import { common } from '../i18n/common';
import { Button } from './button';
import { t } from './texts';
import { WindowTitle } from './window-title';
import styles from './error-page.module.css';

interface Props {
  status: number;
  /** The technical cause, which is not translated. */
  message: string;
  retry?: () => unknown;
}

export const ErrorPage = observer(function ErrorPage({ status, message, retry }: Props): ReactNode {
  const navigate = useNavigate();
  return (
    <div className={styles.page}>
      <WindowTitle>{`${t.errorCode} ${status}`}</WindowTitle>
      <h1>
        <span className={styles.label}>{t.errorCode}</span> <span className={styles.code}>{status}</span>
      </h1>
      <p className={styles.text}>{status === 404 ? t.pageGone : t.pageFailed}</p>
      <p className={styles.message} lang="en">
        {message}
      </p>
      {status === 404 && (
        <Button variant="primary" onPress={() => navigate('/')}>
          {common.home}
        </Button>
      )}
      {retry && (
        <Button variant="primary" onPress={retry}>
          {common.retry}
        </Button>
      )}
    </div>
  );
});

export function NotFoundPage(): ReactNode {
  return <ErrorPage status={404} message="Page Not Found" />;
}

/** For a page that threw while it was loaded or drawn. */
export function CrashPage(): ReactNode {
  const error = useRouteError();
  const message = error instanceof Error ? error.message : String(error);
  return <ErrorPage status={500} message={message} retry={() => window.location.reload()} />;
}
