/** Takes a parsed address, whose host has one spelling. */
export function isLoopback({ hostname }: { hostname: string }): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}
