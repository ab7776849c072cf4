import { Wallet } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import type { Claim } from '#shared/claims/schemas';
import { trimmed, type Decimal } from '#shared/money/amount';
import { accountKindOf } from '#shared/requisites/networks';
import { paymentCodeOf } from '#shared/requisites/payment-code';
import { common } from '../../i18n/common';
import { nameOf } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { LinkButton } from '../../ui/button';
import { CopyButton } from '../../ui/copy-button';
import { memoLabel } from '../../ui/field-texts';
import { Notice } from '../../ui/notice';
import { formatAccount } from '../../ui/requisite-mask';
import { Text } from '../../ui/text';
import { currencyName } from '../catalogue/currency-name';
import { t } from './texts';
import styles from './instructions.module.css';

function Line({ label, copy, children }: { label: string; copy?: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {children}
        {copy && <CopyButton text={copy} label={label} />}
      </dd>
    </div>
  );
}

/** Black on white in either theme: many scanners cannot read an inverted code. A bank's code must be of level M. */
function Qr({ value, title }: { value: string; title: string }): ReactNode {
  return (
    <QRCodeSVG
      className={styles.qr}
      value={value}
      title={title}
      level="M"
      boostLevel={false}
      marginSize={3}
    />
  );
}

/** How much to send, and where. */
export const DepositDetails = observer(function DepositDetails({
  claim,
  amount,
}: {
  claim: Claim;
  amount: Decimal;
}): ReactNode {
  const { catalogue, state } = useRoot();
  const { deposit, from } = claim;
  const currency = catalogue.currency(from);
  if (!deposit || deposit.frozen) return null;
  const onChain = currency?.kind === 'crypto';
  const grouped = formatAccount(currency?.requisite, deposit.account);
  const memo = onChain ? deposit.memo : deposit.reference;
  const code = currency && paymentCodeOf(currency, { ...deposit, amount, memo });
  return (
    <>
      <div className={styles.slip}>
        <dl>
          <Line label={t.exactSum} copy={trimmed(amount)}>
            <Text size="heading">{catalogue.money(amount, from)}</Text>
          </Line>
          <Line label={`${t.depositAccount} · ${currencyName(catalogue, from)}`} copy={deposit.account}>
            <Text mono>{grouped}</Text>
          </Line>
          {deposit.memo && (
            <Line label={memoLabel(accountKindOf(currency))} copy={deposit.memo}>
              <Text size="heading">{deposit.memo}</Text>
            </Line>
          )}
          {!onChain && deposit.holder && <Line label={t.holder}>{deposit.holder}</Line>}
          {!onChain && (
            <Line label={t.paymentReference} copy={deposit.reference}>
              <Text mono>{deposit.reference}</Text>
            </Line>
          )}
        </dl>
        <Qr value={code?.text ?? deposit.account} title={code?.hasSum ? t.depositQrWithSum : t.depositQr} />
      </div>
      {onChain && code?.hasSum && state.can.openWallets && (
        <LinkButton to={code.text} icon={Wallet} wide>
          {t.openWallet}
        </LinkButton>
      )}
      {claim.quotedGive && claim.status === 'awaiting_payment' && (
        <Notice title={t.payExactly(catalogue.money(amount, from))}>
          {t.lowered(catalogue.money(claim.quotedGive, from))}
        </Notice>
      )}
      {deposit.memo && <Notice tone="warning">{t.memoNeeded}</Notice>}
      {onChain && (
        <Text as="p" size="small" tone="neutral">
          {t.networkOnly(nameOf(currency))}
        </Text>
      )}
    </>
  );
});

/** Where to go, and the code that a cash payout is handed over against. */
export const BranchVisit = observer(function BranchVisit({ claim }: { claim: Claim }): ReactNode {
  const { branch, pickupCode, number } = claim;
  if (!branch) return null;
  return (
    <>
      <div className={styles.slip}>
        <dl>
          <Line label={`${common.branch} · ${branch.name}`} copy={branch.address}>
            {branch.address}
          </Line>
          {branch.hours && <Line label={t.hours}>{branch.hours}</Line>}
          {pickupCode && (
            <Line label={t.pickupCode}>
              <Text size="figure">{pickupCode}</Text>
            </Line>
          )}
        </dl>
        {pickupCode && <Qr value={`${number}-${pickupCode}`} title={t.pickupQr} />}
      </div>
      {pickupCode && (
        <Text as="p" size="small" tone="neutral">
          {t.pickupHint}
        </Text>
      )}
    </>
  );
});
