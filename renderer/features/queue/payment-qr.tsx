import { observer } from 'mobx-react-lite';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import type { PayoutDetails } from '#shared/claims/schemas';
import { paymentCodeOf } from '#shared/requisites/payment-code';
import { useRoot } from '../../stores/root';
import { Text } from '../../ui/text';
import { t } from './settle-texts';
import styles from './claim.module.css';

interface Props {
  currency: string;
  amount: string;
  /** Null for cash. */
  to: PayoutDetails | null;
  /** The sum, which stands beside the code. */
  children: ReactNode;
}

/** A transfer as a code for a wallet or a bank app, where they read one. */
export const WithPaymentQr = observer(function WithPaymentQr({
  currency,
  amount,
  to,
  children,
}: Props): ReactNode {
  const money = useRoot().catalogue.currency(currency);
  const code = money && to && paymentCodeOf(money, { ...to, amount });
  if (!code) return children;
  return (
    <div className={styles.withQr}>
      <div>
        {children}
        <Text as="p" size="small" tone={code.hasSum ? 'neutral' : 'warning'}>
          {code.hasSum ? t.qrWithSum : to.memo ? t.qrWithoutMemo : t.qrWithoutSum}
        </Text>
      </div>
      {/* The EPC's rules fix the level of error correction at M. */}
      <QRCodeSVG value={code.text} title={t.qr} level="M" boostLevel={false} marginSize={4} />
    </div>
  );
});
