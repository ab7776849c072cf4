import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { identityIn, IDENTITY_PREFIX, MAX_TYPED_KEY_LENGTH } from '#shared/backups/recovery-key';
import type { Binding } from '../../data/form-state';
import { localize } from '../../i18n/language';
import { TextArea } from '../../ui/text-field';
import { t } from './key-texts';
import styles from './key-dialogs.module.css';

interface Props extends Binding<string> {
  label?: string;
  hint?: string;
  autoFocus?: boolean;
}

/** A blank field has none. */
export function recoveryKeyProblem(typed: string): string | false {
  const read = typed.trim() && identityIn(typed);
  return typeof read !== 'string' && localize(read);
}

export const RecoveryKeyField = observer(function RecoveryKeyField(props: Props): ReactNode {
  return (
    <div className={styles.typed}>
      <TextArea
        label={t.title}
        hint={t.typeHint}
        placeholder={IDENTITY_PREFIX}
        rows={5}
        maxLength={MAX_TYPED_KEY_LENGTH}
        spellCheck={false}
        autoFocus
        {...props}
      />
    </div>
  );
});
