import { FileDown, RefreshCw } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Fact, Facts } from '../../ui/facts';
import { Row } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Progress } from '../../ui/progress';
import { toast } from '../../ui/toast-store';
import { useMainFocus } from '../../ui/use-main-focus';
import { DemoMark } from '../settings/demo-mark';
import { LanguageSwitch } from '../settings/language-switch';
import { t } from './texts';
import { RestartButton } from './update-offer';
import styles from './about.module.css';

const UpdateStatus = observer(function UpdateStatus(): ReactNode {
  const { updates, kiosk } = useRoot().state;
  switch (updates.stage) {
    case 'off':
      return <p>{t.off[updates.reason]}</p>;
    case 'downloading':
      return (
        <Progress label={t.downloading(updates.version, updates.percent)} share={updates.percent / 100} />
      );
    case 'ready':
      return (
        <Notice tone="success" title={t.ready(updates.version)} action={!kiosk && <RestartButton />}>
          {kiosk ? t.readyOnKiosk : t.readyHint}
        </Notice>
      );
    case 'failed':
      return (
        <Notice tone="warning" title={t.faults[updates.fault]}>
          {t.faultHint}
        </Notice>
      );
    case 'installing':
      return null;
    default:
      return <output>{t[updates.stage]}</output>;
  }
});

async function saveDiagnostics(): Promise<void> {
  const { file } = await call('/front-api/about/save-diagnostics');
  if (file) toast.success(t.savedTo(file));
}

/** Drawn without the layout, so that it opens even when the office does not answer. */
export default observer(function AboutPage(): ReactNode {
  const { version, updates, kiosk, session } = useRoot().state;
  const about = useQuery('/front-api/about/system', undefined).data;
  const main = useMainFocus();
  const check = updates.stage !== 'off' && (
    <Button icon={RefreshCw} onPress={() => call('/front-api/updates/check')}>
      {t.check}
    </Button>
  );
  return (
    <main ref={main} tabIndex={-1} className={styles.about}>
      <Page
        title={t.title}
        width="text"
        back={{ to: '/', label: t.home }}
        badge={<DemoMark />}
        actions={<LanguageSwitch />}
      >
        <Card title="Obmen">
          <Facts>
            <Fact label={t.version}>{version}</Fact>
            <Fact label={t.system}>{about?.system}</Fact>
            <Fact label="Electron">{about?.electron}</Fact>
          </Facts>
        </Card>
        <Card title={t.updates} actions={check}>
          <UpdateStatus />
        </Card>
        {(!kiosk || session.user?.staff) && (
          <Card title={t.diagnostics} description={t.diagnosticsHint}>
            <Row>
              <Button icon={FileDown} onPress={saveDiagnostics}>
                {t.save}
              </Button>
            </Row>
          </Card>
        )}
      </Page>
    </main>
  );
});
