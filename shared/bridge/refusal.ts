/** The server answered, and the answer was no. Any other failure leaves open what became of the request. */
export function isRefusal({ status, code }: { status: number; code: string }): boolean {
  if (code === 'signed_out') return false;
  return (status >= 400 && status < 500 && status !== 408) || code === 'maintenance';
}
