import { Clock, MapPin } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Branch } from '#shared/rates/schemas';
import { t } from './branch-texts';
import styles from './branch-details.module.css';

export const BranchDetails = observer(function BranchDetails({ branch }: { branch: Branch }): ReactNode {
  return (
    <span className={styles.details}>
      <strong>{branch.name}</strong>
      {branch.address && (
        <span>
          <MapPin aria-label={t.address} />
          {branch.address}
        </span>
      )}
      {branch.hours && (
        <span>
          <Clock aria-label={t.hours} />
          {branch.hours}
        </span>
      )}
    </span>
  );
});
