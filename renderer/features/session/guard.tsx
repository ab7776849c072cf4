import { observer } from 'mobx-react-lite';
import { useEffect, useRef, type ReactNode } from 'react';
import { createPath, useLocation, useNavigate } from 'react-router-dom';
import { verdictOn, type AccessMode, type LoginStatus } from '../../stores/access';
import { useRoot } from '../../stores/root';
import { Loading } from '../../ui/spinner';

function Redirect({ verdict }: { verdict: 'leave' | LoginStatus }): null {
  const { session } = useRoot();
  const home = session.isStaff ? '/desk' : '/';
  const navigate = useNavigate();
  const here = createPath(useLocation());
  const sent = useRef(false);
  useEffect(() => {
    if (sent.current) return;
    sent.current = true;
    if (verdict === 'leave') {
      void navigate(session.wantedPath ?? home, { replace: true });
      session.forgetWantedPath();
    } else {
      session.rememberPath(here);
      void navigate(`/login?status=${verdict}`, { replace: true });
    }
  }, [verdict, here, home, session, navigate]);
  return null;
}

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
