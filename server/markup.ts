/** Makes any text safe between tags and in an attribute, of HTML and XML alike. */
export function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
