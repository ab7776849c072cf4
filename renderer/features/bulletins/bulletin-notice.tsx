import { ShieldAlert } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { Permitted } from '../../stores/permitted';
import { Button, LinkButton } from '../../ui/button';
import { Row } from '../../ui/layout';
import { Moment } from '../../ui/moment';
import { Notice } from '../../ui/notice';
import { t } from './texts';

/** The newest sensitive change that this manager has not seen. It stands above every staff page until it is put away. */
export default observer(function BulletinNotice(): ReactNode {
  const unread = useQuery('office.bulletins', { query: { size: 1 } }, { topics: ['health'] });
  const { count = 0, results: [newest] = [] } = unread.data ?? {};
  if (!newest) return null;
  const dismiss = async (): Promise<void> => {
    await call('office.dismissBulletin', { params: { id: newest.id } });
    await unread.reload();
  };
  return (
    <Notice
      tone="warning"
      icon={ShieldAlert}
      title={newest.title}
      action={
        <Row>
          <Permitted to="manage-office">
            <LinkButton size="small" variant="quiet" to={newest.path}>
              {t.look}
            </LinkButton>
          </Permitted>
          <Button size="small" onPress={dismiss}>
            {t.seen}
          </Button>
        </Row>
      }
    >
      <p>{newest.text}</p>
      <p>
        <Moment at={newest.at} />
        {count > 1 && ` · ${t.more(count - 1)}`}
      </p>
    </Notice>
  );
});
