/** The file that this app runs from. A program started by another AppImage inherits that one's variables. */
export function ownAppImage(): string | undefined {
  const { APPIMAGE, APPDIR = '' } = process.env;
  return process.execPath.startsWith(APPDIR) ? APPIMAGE : undefined;
}
