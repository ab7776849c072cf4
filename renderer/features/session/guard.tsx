import { observer } from 'mobx-react-lite';
import { useEffect, useRef, type ReactNode } from 'react';
import { createPath, useLocation, useNavigate } from 'react-router-dom';
import type { AccessMode } from '#shared/site/pages';
import { verdictOn, type LoginStatus } from '../../stores/access';
import { FeaturesStore } from '../../stores/features-store';
import { useRoot, type Root } from '../../stores/root';
import { Loading } from '../../ui/spinner';

/** Where a person begins after signing in. Undefined until it is known whether the desk has a queue. */
function homeFor(root: Root): string | undefined {
  if (!root.session.isStaff) return '/';
  const features = root.store(FeaturesStore);
  if (features.loading) return undefined;
  if (features.uses('claims')) return '/desk';
  return root.session.may('work-till') ? '/desk/deal' : '/desk/register';
}

const Redirect = observer(function Redirect({ verdict }: { verdict: 'leave' | LoginStatus }): null {
  const root = useRoot();
  const { session } = root;
  // The wanted page is not kept waiting: a kiosk wipes its storage just after staff sign in.
  const next = session.wantedPath ?? homeFor(root);
  const navigate = useNavigate();
  const here = createPath(useLocation());
  const sent = useRef(false);
  useEffect(() => {
    if (sent.current || !next) return;
    sent.current = true;
    if (verdict === 'leave') {
      void navigate(next, { replace: true });
      session.forgetWantedPath();
    } else {
      session.rememberPath(here);
      void navigate(`/login?status=${verdict}`, { replace: true });
    }
  }, [verdict, here, next, session, navigate]);
  return null;
});

/** Mounts its page only for those whom the mode lets in, so a guarded page never shows before its redirect. */
export const Guard = observer(function Guard({
  mode,
  children,
}: {
  mode: AccessMode;
  children: ReactNode;
}): ReactNode {
  const verdict = verdictOn(mode, useRoot().session.status);
  if (verdict === 'show') return children;
  return verdict === 'wait' ? <Loading /> : <Redirect verdict={verdict} />;
});
