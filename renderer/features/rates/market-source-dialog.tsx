import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { MarketPrice } from '#shared/rates/market-calls';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { common } from '../../i18n/common';
import { formatPrice } from '../../i18n/numbers';
import { Checkbox } from '../../ui/checkbox';
import { FormDialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { Text } from '../../ui/text';
import { toast } from '../../ui/toast-store';
import { useBaseCurrency } from '../catalogue/base-currency';
import { m } from './market-texts';
import { useOverrule } from './overrule';
import { draftOfSource, SourceFields, sourceOf } from './source-fields';
import { pauseNames } from './texts';

export const MarketSourceDialog = observer(function MarketSourceDialog({
  price,
}: {
  price: MarketPrice;
}): ReactNode {
  const { asset } = price;
  const base = useBaseCurrency();
  const overrule = useOverrule();
  // The tick belongs to the price that stood beside it, and goes when another is shown.
  const [accepted, setAccepted] = useState<string | null>(null);
  const { form, shown } = useEditForm({
    record: price,
    valuesOf: ({ source }: MarketPrice) => draftOfSource(source),
    async save(values, seen) {
      const source = values.route.feed ? sourceOf(values) : null;
      const acceptPrice = accepted && accepted === seen.heldPrice ? accepted : undefined;
      const saved = await overrule.send(values, (consent) =>
        call('office.setMarketPrices', {
          body: { prices: [{ asset, source, acceptPrice, shown: seen }], ...consent },
        }),
      );
      const pause = saved.find((row) => row.asset === asset)?.pause;
      if (pause) toast.info(m.pausedPrice(asset, pauseNames[pause]));
      else toast.success(common.saved);
    },
  });

  return (
    <FormDialog wide title={m.sourceOf(asset)} submitLabel={common.save} form={form}>
      {shown.pause && (
        <Notice tone="warning" title={m.pausedPrice(asset, pauseNames[shown.pause])}>
          {shown.heldPrice
            ? m.held(formatPrice(shown.heldPrice), formatPrice(shown.price))
            : m.followersClosed}
        </Notice>
      )}
      {shown.heldPrice && (
        <Checkbox
          label={m.accept}
          value={accepted === shown.heldPrice}
          onChange={(on) => setAccepted(on ? shown.heldPrice : null)}
        />
      )}
      {overrule.box(form.values)}
      <SourceFields
        optional
        assets={{ base: asset, quote: base }}
        route={form.field('route', 'source')}
        fallback={form.field('fallback')}
      />
      {!form.values.route.feed && (
        <Text tone="neutral" size="small">
          {m.withoutFeed}
        </Text>
      )}
    </FormDialog>
  );
});
