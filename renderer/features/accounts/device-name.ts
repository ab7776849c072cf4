import Bowser from 'bowser';

/** A browser's `User-Agent` as people know it: "Safari (iOS)". Any other program keeps its own name. */
export function deviceName(userAgent: string): string {
  const { browser, os } = Bowser.parse(userAgent);
  return browser.name && os.name ? `${browser.name} (${os.name})` : userAgent;
}
