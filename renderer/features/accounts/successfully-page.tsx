import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useChoiceParam } from '../../app/address';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Page } from '../../ui/page';
import { DeliveryNotice } from '../mail/delivery-notice';
import { ActivationForm } from './activation-form';
import { t } from './texts';

export default observer(function SuccessfullyPage(): ReactNode {
  const [after, setAfter] = useChoiceParam('after', ['signUp', 'reset', 'activation']);
  return (
    <Page title={t.done[after].title} description={t.done[after].text} width="narrow">
      {after === 'signUp' ? (
        <>
          <DeliveryNotice />
          <Card>
            <ActivationForm onDone={() => setAfter('activation')}>
              <LinkButton to="/login">{t.signIn}</LinkButton>
            </ActivationForm>
          </Card>
        </>
      ) : (
        <LinkButton to="/login" variant="primary" wide>
          {t.signIn}
        </LinkButton>
      )}
    </Page>
  );
});
