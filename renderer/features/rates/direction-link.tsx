import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { directionPath, linkTo } from '#shared/look/links';
import type { Pair } from '#shared/rates/schemas';
import { useRoot } from '../../stores/root';
import { CopyButton } from '../../ui/copy-button';
import { Fact } from '../../ui/facts';
import { Text } from '../../ui/text';
import { t } from './texts';

/** A row of `Facts`: the link that opens the calculator on a direction. */
export const DirectionLink = observer(function DirectionLink({ pair }: { pair: Pair }): ReactNode {
  const link = linkTo(useRoot().catalogue.settings?.office.publicAddress, directionPath(pair));
  return (
    <Fact label={t.directionLink}>
      <Text mono>{link}</Text>
      <CopyButton text={link} label={t.directionLink} />
    </Fact>
  );
});
