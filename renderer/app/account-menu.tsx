import { ChevronDown, LogOut, UserRound } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Header, Menu, MenuItem, MenuSection, MenuTrigger, Popover, Separator } from 'react-aria-components';
import { t } from '../features/session/texts';
import { localize } from '../i18n/language';
import { useRoot } from '../stores/root';
import { Button } from '../ui/button';
import { accountLinks } from './navigation';
import styles from './account-menu.module.css';

export default observer(function AccountMenu(): ReactNode {
  const { session, navigate } = useRoot();
  return (
    <MenuTrigger>
      <Button icon={UserRound} aria-label={[t.account, session.user?.email].join(' ').trim()}>
        <span className={styles.email}>{session.user?.email}</span>
        <ChevronDown />
      </Button>
      <Popover className={styles.popover} placement="bottom end">
        <Menu className={styles.menu}>
          <MenuSection>
            <Header className={styles.who}>{session.user?.email ?? t.account}</Header>
            {accountLinks.map(({ path, icon: Icon, label }) => (
              <MenuItem
                key={path}
                className={styles.item}
                textValue={localize(label)}
                onAction={() => void navigate(path)}
              >
                <Icon />
                {localize(label)}
              </MenuItem>
            ))}
          </MenuSection>
          <Separator className={styles.separator} />
          <MenuItem className={styles.item} textValue={t.signOut} onAction={() => void session.logout()}>
            <LogOut />
            {t.signOut}
          </MenuItem>
        </Menu>
      </Popover>
    </MenuTrigger>
  );
});
