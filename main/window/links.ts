export const LINK_SCHEME = 'obmen';

const LINK = new RegExp(`^${LINK_SCHEME}:/{2,3}((?:[\\w-]+/)*[\\w-]*)(\\?[\\w\\-.~%=&+@]*)?$`, 'i');
const MAX_LINK_LENGTH = 2000;

/** `obmen://verify/abc?x=1` gives `/verify/abc?x=1`. Anything but a plain path inside the app gives nothing. */
export function pathOfLink(link: string): string | undefined {
  const match = link.length <= MAX_LINK_LENGTH ? LINK.exec(link) : null;
  // Windows adds a slash after the first segment when nothing else follows it.
  return match ? `/${match[1]?.replace(/\/$/, '')}${match[2] ?? ''}` : undefined;
}

export function linkedPath(args: string[]): string | undefined {
  return args.map(pathOfLink).find((path) => path !== undefined);
}
