import { Plus, Trash2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { Fragment, type ReactNode } from 'react';
import type { Decimal } from '#shared/money/amount';
import { MAX_TIERS } from '#shared/rates/schemas';
import type { Binding } from '../../data/form-state';
import { AmountField } from '../../ui/amount-field';
import { Button, IconButton } from '../../ui/button';
import { Row, Stack } from '../../ui/layout';
import { Text } from '../../ui/text';
import { p } from './price-texts';
import styles from './tier-fields.module.css';

interface Props<K extends string> extends Binding<Record<K, Decimal>[]> {
  columns: readonly { name: K; label: string; scale: number; unit?: string }[];
  hint: string;
}

/** The better terms for larger amounts: a line of figures for each tier. */
export const TierFields = observer(function TierFields<K extends string>({
  columns,
  hint,
  value: tiers,
  onChange,
  error,
}: Props<K>): ReactNode {
  const blank = Object.fromEntries(columns.map(({ name }) => [name, ''])) as Record<K, Decimal>;
  return (
    <Stack gap={1}>
      <Row justify="space-between" nowrap>
        <div>
          <Text strong>{p.tiers}</Text>
          <Text as="p" size="small" tone="neutral">
            {hint}
          </Text>
        </div>
        <Button
          size="small"
          icon={Plus}
          isDisabled={tiers.length >= MAX_TIERS}
          onPress={() => onChange([...tiers, blank])}
        >
          {p.addTier}
        </Button>
      </Row>
      {tiers.length > 0 && (
        <div
          className={styles.tiers}
          style={{ gridTemplateColumns: `repeat(${columns.length}, minmax(0, 1fr)) auto` }}
        >
          {columns.map(({ name, label }) => (
            <Text key={name} size="small" tone="neutral">
              {label}
            </Text>
          ))}
          <span />
          {tiers.map((tier, index) => (
            <Fragment key={index}>
              {columns.map(({ name, label, scale, unit }, column) => (
                <AmountField
                  key={name}
                  label={p.ofTier(label, index + 1)}
                  hideLabel
                  autoFocus={column === 0 && tier[name] === ''}
                  scale={scale}
                  unit={unit}
                  value={tier[name]}
                  onChange={(figure) => onChange(tiers.with(index, { ...tier, [name]: figure }))}
                />
              ))}
              <IconButton
                icon={Trash2}
                label={p.removeTier(index + 1)}
                onPress={() => onChange(tiers.toSpliced(index, 1))}
              />
            </Fragment>
          ))}
        </div>
      )}
      {error && (
        <div role="alert">
          <Text size="small" tone="danger">
            {error}
          </Text>
        </div>
      )}
    </Stack>
  );
});
