import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { defaultSettings, type Settings } from '#shared/settings/settings';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { Button } from '../../ui/button';
import { Row, Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { t } from './texts';

const { bookableCashPercent, unpaidPercentPerAddress } = defaultSettings;

const answer = (shares: Partial<Settings>): Promise<unknown> =>
  call('office.changeSettings', { body: { ...shares, askAboutUnpaidShares: false } });

/** An upgrade leaves the sums of unpaid claims uncapped. Changing either share in the settings is an answer too. */
export const SharesQuestion = observer(function SharesQuestion(): ReactNode {
  const settings = useQuery('office.settings', {}, { topics: ['settings'] }).data;
  const untouched = settings?.bookableCashPercent === 100 && settings.unpaidPercentPerAddress === 100;
  if (!untouched || !settings.askAboutUnpaidShares) return null;
  return (
    <Notice tone="warning" title={t.shares.question}>
      <Stack gap={1}>
        <p>{t.shares.proposal(bookableCashPercent, unpaidPercentPerAddress)}</p>
        <Row>
          <Button variant="primary" onPress={() => answer({ bookableCashPercent, unpaidPercentPerAddress })}>
            {t.shares.cap}
          </Button>
          <Button onPress={() => answer({})}>{t.shares.keep}</Button>
        </Row>
      </Stack>
    </Notice>
  );
});
