import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Route } from '#shared/rates/direction-calls';
import type { Binding } from '../../data/form-state';
import { Grid } from '../../ui/layout';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { t } from './texts';

/** The form's values for a route. An empty `feed` means that there is no route. */
export type RouteDraft = Record<'feed' | 'base' | 'quote' | 'viaAsset' | 'viaFeed' | 'premium', string>;

export function draftOfRoute(route: Route | null | undefined): RouteDraft {
  const { feed = '', base = '', quote = '', via, premium = '' } = route ?? {};
  return { feed, base, quote, viaAsset: via?.asset ?? '', viaFeed: via?.feed ?? '', premium };
}

export function routeOf({ feed, base, quote, viaAsset, viaFeed, premium }: RouteDraft): Route {
  const percent = premium
    .replaceAll(/[\s+%]/g, '')
    .replace(/^[−–]/, '-')
    .replace(',', '.');
  return {
    feed,
    ...(base.trim() && { base }),
    ...(quote.trim() && { quote }),
    ...(viaAsset.trim() && { via: { asset: viaAsset, feed: viaFeed || feed } }),
    ...(percent && { premium: percent }),
  };
}

interface Props extends Binding<RouteDraft> {
  label: string;
  feeds: readonly string[];
  /** The assets of the direction's currencies, which the feed is asked for unless told otherwise. */
  assets: Record<'base' | 'quote', string>;
  optional?: boolean;
}

export const RouteFields = observer(function RouteFields({
  label,
  feeds,
  assets,
  optional,
  value,
  onChange,
  error,
}: Props): ReactNode {
  const bind = (name: keyof RouteDraft): Binding<string> => ({
    value: value[name],
    onChange: (text) => onChange({ ...value, [name]: text }),
  });
  const options = feeds.map((id) => ({ value: id, label: id }));
  return (
    <Grid columns={[2, 1, 1, 1, 1]}>
      <Select
        label={label}
        error={error}
        options={optional ? [{ value: '', label: t.none }, ...options] : options}
        {...bind('feed')}
      />
      {value.feed && (
        <>
          <TextField label={t.base} placeholder={assets.base} maxLength={100} {...bind('base')} />
          <TextField label={t.quote} placeholder={assets.quote} maxLength={100} {...bind('quote')} />
          <TextField label={t.viaAsset} maxLength={100} {...bind('viaAsset')} />
          <TextField label={t.premium} placeholder="0" maxLength={20} {...bind('premium')} />
        </>
      )}
      {value.feed && value.viaAsset.trim() && (
        <Select
          label={t.viaFeed(value.viaAsset.toUpperCase(), value.quote.toUpperCase() || assets.quote)}
          options={options}
          {...bind('viaFeed')}
          value={value.viaFeed || value.feed}
        />
      )}
    </Grid>
  );
});
