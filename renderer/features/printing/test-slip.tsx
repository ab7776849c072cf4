import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import { defineTexts } from '../../i18n/define-texts';
import { Slip, SlipCentre, SlipLine, SlipTitle } from './slip';

const t = defineTexts({
  title: { ru: 'Пробная печать', en: 'Test print' },
  left: { ru: '| Левый край', en: '| Left edge' },
  right: { ru: 'Правый край |', en: 'Right edge |' },
  advice: {
    ru: 'Должны быть видны обе черты по краям, а код должен читаться сканером. Если нет, смените ширину ленты или размер страницы.',
    en: 'Both edge marks should show, and the code should scan. If not, change the paper width or the page size.',
  },
});

/** Shows whether the printer keeps both edges and prints a code that scans. */
export function TestSlip(): ReactNode {
  return (
    <Slip>
      <SlipTitle>{t.title}</SlipTitle>
      <hr />
      <SlipLine label={t.left}>{t.right}</SlipLine>
      <QRCodeSVG value="Obmen" level="M" size={112} />
      <SlipCentre>{t.advice}</SlipCentre>
    </Slip>
  );
}
