import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { RateSource } from '#shared/rates/direction-calls';
import type { Binding } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { Text } from '../../ui/text';
import { draftOfRoute, RouteFields, routeOf, type RouteDraft } from './route-fields';
import { t } from './texts';

export type SourceDraft = Record<'route' | 'fallback', RouteDraft>;

export function draftOfSource(source: RateSource | null | undefined): SourceDraft {
  return { route: draftOfRoute(source), fallback: draftOfRoute(source?.fallback) };
}

export function sourceOf({ route, fallback }: SourceDraft): RateSource {
  return { ...routeOf(route), ...(fallback.feed && { fallback: routeOf(fallback) }) };
}

interface Props extends Record<keyof SourceDraft, Binding<RouteDraft>> {
  assets: Record<'base' | 'quote', string>;
  /** Whether there may be no feed at all. */
  optional?: boolean;
}

export const SourceFields = observer(function SourceFields({
  route,
  fallback,
  assets,
  optional,
}: Props): ReactNode {
  const known = useQuery('office.feeds', {});
  const feeds = known.data?.map(({ id }) => id) ?? [];
  const hint =
    known.error?.message ?? (known.data?.length === 0 ? t.noFeedsYet : route.value.feed && t.routeHint);
  return (
    <>
      <RouteFields label={t.feed} {...{ feeds, assets, optional }} {...route} />
      {route.value.feed && <RouteFields label={t.fallback} optional {...{ feeds, assets }} {...fallback} />}
      {hint && (
        <Text tone="neutral" size="small">
          {hint}
        </Text>
      )}
    </>
  );
});
