import { useEffect } from 'react';
import type { Claim } from '#shared/claims/schemas';
import { call } from '../../data/client';
import { useQuery, type Query } from '../../data/query';
import { useRoot } from '../../stores/root';

/** Lets the service's clock pass the deadline too. */
const DEADLINE_SLACK_MS = 500;
const LONGEST_WAIT_MS = 24 * 3_600_000;

/** When the claim will change unless someone acts first. */
function deadlineOf({ status, expiresAt, offer }: Claim): string | undefined {
  return status === 'awaiting_payment' ? expiresAt : offer?.expiresAt;
}

/** A claim kept up to date while it is on the screen, whoever placed it. */
export function useClaim(uuid: string): Query<Claim> {
  const { clock } = useRoot();
  const query = useQuery('claims.get', { params: { uuid } }, { topics: ['claim', 'catalogue'], key: uuid });
  const claim = query.data;

  useEffect(() => {
    const watch = (uuids: string[]): void => void call('/front-api/claims/watch', { uuids });
    watch([uuid]);
    return () => watch([]);
  }, [uuid]);

  useEffect(() => {
    if (!claim) return undefined;
    clock.sync(claim.now);
    const leftMs = Date.parse(deadlineOf(claim) ?? claim.now) - Date.parse(claim.now);
    if (leftMs <= 0) return undefined;
    const timer = setTimeout(query.refresh, Math.min(leftMs + DEADLINE_SLACK_MS, LONGEST_WAIT_MS));
    return () => clearTimeout(timer);
  }, [claim, clock, query]);
  return query;
}
