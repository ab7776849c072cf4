import { ArrowLeftRight, Banknote, CircleHelp, Menu, ReceiptText } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import ChatButton from '../features/chat/chat-button';
import { useRoot } from '../stores/root';
import { modal } from '../ui/modal-store';
import { PhoneMenu } from './phone-menu';
import { t } from './texts';
import styles from './tab-bar.module.css';

/** A phone's navigation, under the thumb. The chat is one of the tabs, so nothing floats over the page. */
export default observer(function TabBar(): ReactNode {
  const { session, catalogue } = useRoot();
  const tabs = [
    { path: '/', icon: ArrowLeftRight, label: t.tab.exchange },
    { path: '/cash', icon: Banknote, label: t.tab.cash },
    session.signedIn
      ? { path: '/account/orders', icon: ReceiptText, label: t.tab.claims }
      : { path: '/faq', icon: CircleHelp, label: t.tab.faq },
  ];
  return (
    <nav className={styles.tabs} aria-label={t.mainNavigation}>
      {catalogue.worthOpening(tabs).map(({ path, icon: Icon, label }) => (
        <NavLink key={path} to={path}>
          <Icon />
          {label}
        </NavLink>
      ))}
      <ChatButton key={session.status} asTab />
      <button type="button" aria-haspopup="dialog" onClick={() => modal.open(<PhoneMenu />)}>
        <Menu />
        {t.tab.menu}
      </button>
    </nav>
  );
});
