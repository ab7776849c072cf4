import { ExternalLink, MessageCircle, MessageCircleOff } from 'lucide-react';
import { runInAction } from 'mobx';
import { observer } from 'mobx-react-lite';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { SlotName } from '#shared/chat/rules';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Button, LinkButton } from '../../ui/button';
import { Empty } from '../../ui/empty';
import { Row } from '../../ui/layout';
import { t } from './texts';
import { vendorPageIsOpen } from './vendor-presence';
import styles from './panel.module.css';

/** The place that main lays the vendor's page over, for as long as this is drawn. */
function Opening({ slot }: { slot: SlotName }): ReactNode {
  const opening = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = opening.current;
    if (!element) return undefined;
    const place = (focus: boolean): void => {
      const { x, y, width, height } = element.getBoundingClientRect();
      // The page lies above all that the window draws, so it steps aside for a dialog or a menu.
      if (element.closest('[inert]') || document.querySelector('dialog:modal'))
        void call('/front-api/chat/hide');
      else void call('/front-api/chat/show', { slot, bounds: { x, y, width, height }, focus });
    };
    const follow = (): void => place(false);
    const overlays = new MutationObserver(follow);
    overlays.observe(document.body, { subtree: true, attributeFilter: ['inert', 'open'] });
    // The on-screen keyboard moves the panel by setting a CSS variable on the root element.
    overlays.observe(document.documentElement, { attributeFilter: ['style'] });
    const sizes = new ResizeObserver(follow);
    sizes.observe(element);
    // A resized window moves the panel without always resizing it.
    window.addEventListener('resize', follow);
    place(true);
    runInAction(() => vendorPageIsOpen.set(true));
    return () => {
      runInAction(() => vendorPageIsOpen.set(false));
      overlays.disconnect();
      sizes.disconnect();
      window.removeEventListener('resize', follow);
      void call('/front-api/chat/hide');
    };
  }, [slot]);
  return <div ref={opening} className={styles.opening} />;
}

const HostedChat = observer(function HostedChat({ slot }: { slot: SlotName }): ReactNode {
  const page = useQuery('/front-api/chat/load', { slot });
  const failed = (
    <Empty
      icon={MessageCircleOff}
      tone="warning"
      title={t.vendorFailed}
      action={
        <Row>
          <Button size="small" isPending={page.pending} onPress={page.refresh}>
            {common.retry}
          </Button>
          <LinkButton to="/contacts" size="small">
            {t.contacts}
          </LinkButton>
        </Row>
      }
    >
      {t.vendorFailedHint}
    </Empty>
  );
  return <Async query={page}>{({ loaded }) => (loaded ? <Opening slot={slot} /> : failed)}</Async>;
});

/** On the site, a vendor's script never runs beside a claim: its chat opens in a tab of its own. */
export const VendorChat = observer(function VendorChat({ slot }: { slot: SlotName }): ReactNode {
  const { state, catalogue } = useRoot();
  if (state.can.hostVendorChat) return <HostedChat slot={slot} />;
  const chat = catalogue.chat?.[slot];
  if (chat?.kind !== 'external') return null;
  const open = (
    <Button
      variant="primary"
      icon={ExternalLink}
      onPress={() => call('/front-api/app/open-external', { url: chat.url })}
    >
      {t.openVendor}
    </Button>
  );
  return <Empty icon={MessageCircle} title={t.vendorElsewhere(new URL(chat.url).host)} action={open} />;
});
