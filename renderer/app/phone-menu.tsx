import { ChevronRight } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { language, languageOptions, localize } from '../i18n/language';
import { useRoot } from '../stores/root';
import { Dialog } from '../ui/dialog';
import { useCloseModal } from '../ui/modal-host';
import { Segmented } from '../ui/segmented';
import { footerLinks, headerLinks } from './navigation';
import { useOpenSections } from './section';
import { homeOf } from './sections';
import { t } from './texts';
import styles from './tab-bar.module.css';

const themes = ['system', 'light', 'dark'] as const;

/** What a wider screen has in its header and footer. */
export const PhoneMenu = observer(function PhoneMenu(): ReactNode {
  const root = useRoot();
  const close = useCloseModal();
  const links = [
    ...useOpenSections()
      .filter(({ prefix }) => prefix !== '/account')
      .map((section) => ({ path: homeOf(section), label: section.label })),
    ...headerLinks.filter(({ path }) => path === '/faq'),
    ...footerLinks,
  ];
  return (
    <Dialog title={t.tab.menu}>
      <div className={styles.links}>
        {root.catalogue.worthOpening(links).map(({ path, label }) => (
          <Link key={path} to={path} onClick={close}>
            {localize(label)}
            <ChevronRight />
          </Link>
        ))}
      </div>
      <div className={styles.preferences}>
        <Segmented
          label={t.language}
          options={languageOptions}
          value={language()}
          onChange={(chosen) => void root.prefer({ language: chosen })}
        />
        <Segmented
          label={t.themes.label}
          options={themes.map((value) => ({ value, label: t.themes[value] }))}
          value={root.state.preferences.theme}
          onChange={(theme) => void root.prefer({ theme })}
        />
      </div>
    </Dialog>
  );
});
