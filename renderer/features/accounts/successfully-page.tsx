import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useChoiceParam } from '../../data/address';
import { common } from '../../i18n/common';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Page } from '../../ui/page';
import { DeliveryNotice } from '../mail/delivery-notice';
import { ActivationForm } from './activation-form';
import { Done } from './done';
import { t } from './texts';

export default observer(function SuccessfullyPage(): ReactNode {
  const [after, setAfter] = useChoiceParam('after', ['signUp', 'reset', 'activation']);
  if (after !== 'signUp') {
    return (
      <Page title={after === 'reset' ? t.recover.title : t.activation.title} width="narrow">
        <Card>
          <Done step={after} />
        </Card>
      </Page>
    );
  }
  return (
    <Page title={t.done.signUp.title} description={t.done.signUp.text} width="narrow">
      <DeliveryNotice />
      <Card>
        <ActivationForm onDone={() => setAfter('activation')}>
          <LinkButton to="/login">{common.signIn}</LinkButton>
        </ActivationForm>
      </Card>
    </Page>
  );
});
