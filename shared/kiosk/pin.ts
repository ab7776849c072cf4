export const MIN_PIN_DIGITS = 6;
export const MAX_PIN_DIGITS = 12;
export const PIN = new RegExp(`^\\d{${MIN_PIN_DIGITS},${MAX_PIN_DIGITS}}$`);
