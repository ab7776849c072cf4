import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { pairKey } from '#shared/rates/pair-key';
import type { Currency, Pair } from '#shared/rates/schemas';
import type { Binding } from '../../data/form-state';
import { nameOf } from '../../i18n/language';
import { Checkbox } from '../../ui/checkbox';
import { Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { toggled } from '../../ui/toggled';
import { Group } from './step';
import { t } from './texts';
import styles from './first-start.module.css';

/** A currency that was chosen after `earlier` were starts like any other: with all its directions. */
export function firstDirections(currencies: Currency[], earlier: Pair[] = []): Pair[] {
  const seen = new Set(earlier.flatMap(({ from, to }) => [from, to]));
  const kept = new Set(earlier.map(pairKey));
  return currencies.flatMap((from) =>
    currencies.flatMap((to) => {
      const pair = { from: from.code, to: to.code };
      const isTicked =
        seen.has(from.code) && seen.has(to.code) ? kept.has(pairKey(pair)) : from.asset !== to.asset;
      return isTicked ? pair : [];
    }),
  );
}

/** Folded, since most offices take the directions as they come. */
export const DirectionsField = observer(function DirectionsField({
  currencies,
  value,
  onChange,
  error,
}: Binding<Pair[]> & { currencies: Currency[] }): ReactNode {
  const ticked = new Map(value.map((pair) => [pairKey(pair), pair]));
  return (
    <>
      <details className={styles.folded}>
        <summary>{t.dealing.directions(value.length)}</summary>
        <Stack>
          {currencies.map((from) => (
            <Group key={from.code} legend={t.dealing.gives(nameOf(from))}>
              <div className={styles.options}>
                {currencies
                  .filter((to) => to !== from)
                  .map((to) => {
                    const pair = { from: from.code, to: to.code };
                    const held = ticked.get(pairKey(pair));
                    return (
                      <Checkbox
                        key={to.code}
                        label={nameOf(to)}
                        value={Boolean(held)}
                        onChange={(on) => onChange(toggled(value, held ?? pair, on))}
                      />
                    );
                  })}
              </div>
            </Group>
          ))}
        </Stack>
      </details>
      {error && <Notice tone="danger">{error}</Notice>}
    </>
  );
});
