import { countrySpecs, isValidIBAN } from 'ibantools';
import { parsePhoneNumberFromString } from 'libphonenumber-js/mobile';
import { accept, refuse, type Verdict } from './verdict';

function passesLuhn(digits: string): boolean {
  const total = Array.from(digits, Number)
    .reverse()
    .map((digit, place) => (place % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0)))
    .reduce((sum, digit) => sum + digit, 0);
  return total % 10 === 0;
}

export function checkCard(number: string): Verdict {
  if (!/^\d+$/.test(number)) {
    return refuse('format', 'В номере карты бывают только цифры', 'A card number has digits only');
  }
  if (number.length < 13 || number.length > 19) {
    return refuse(
      'length',
      `В номере карты от 13 до 19 цифр, а здесь ${number.length}`,
      `A card number has 13 to 19 digits, and this one has ${number.length}`,
    );
  }
  // A row of zeros passes the Luhn check.
  if (!passesLuhn(number) || /^0+$/.test(number)) {
    return refuse(
      'checksum',
      'В номере опечатка: сверьте его с картой',
      'The number has a typo: compare it with the card',
    );
  }
  return accept(number);
}

/** A transfer by phone reaches mobile numbers only. One with no country code is taken as Russian, so `8 912…` and `912…` are `+7 912…`. */
export function checkPhone(number: string): Verdict {
  // Left to guess, the library would take the 8 of a number that lacks a digit for part of another number.
  const dialled = number.replaceAll('.', '').replace(/^[78]/, '+7');
  const phone = /^\+?\d+$/.test(dialled) ? parsePhoneNumberFromString(dialled, 'RU') : undefined;
  if (phone?.isValid()) return accept(phone.number);
  return refuse(
    'format',
    'Введите номер мобильного телефона полностью, например +7 912 345-67-89',
    'Enter a whole mobile number, such as +7 912 345-67-89',
  );
}

export function checkIban(typed: string): Verdict {
  const iban = typed.toUpperCase().replace(/^IBAN:?/, '');
  const country = iban.slice(0, 2);
  const length = countrySpecs[country]?.chars;
  if (!length || !/^[A-Z0-9]+$/.test(iban)) {
    return refuse(
      'format',
      'IBAN начинается с кода страны, например DE, и состоит из латинских букв и цифр',
      'An IBAN starts with a country code, such as DE, and has only Latin letters and digits',
    );
  }
  if (iban.length !== length) {
    return refuse(
      'length',
      `Длина IBAN для ${country} — ${length}, а здесь ${iban.length}`,
      `An IBAN for ${country} has ${length} characters, and this one has ${iban.length}`,
    );
  }
  if (isValidIBAN(iban)) return accept(iban);
  return refuse(
    'checksum',
    'В IBAN опечатка: сверьте его с реквизитами счёта',
    'The IBAN has a typo: compare it with the account details',
  );
}
