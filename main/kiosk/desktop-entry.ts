/** The Desktop Entry Specification escapes twice: for the quotes, and then for the file. */
function quoted(argument: string): string {
  const inQuotes = argument.replaceAll(/["`$\\]/g, '\\$&');
  return `"${inQuotes.replaceAll('\\', '\\\\').replaceAll('%', '%%')}"`;
}

/** What a Linux desktop reads from its autostart folder. */
export function desktopEntry(command: string[]): string {
  return `[Desktop Entry]\nType=Application\nName=Obmen\nExec=${command.map(quoted).join(' ')}\n`;
}
