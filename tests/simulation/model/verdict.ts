/**
 * What the service must answer. Where several refusals apply, any of them will do: the rules do not rank them.
 * With none, `book` changes the model and returns what the reply must contain. It takes only names from the
 * reply, such as ids and secrets, and never a figure.
 */
export interface Verdict {
  refusals: string[];
  book: (reply: any) => object;
}

export function verdict(objections: Record<string, boolean>, book: Verdict['book']): Verdict {
  return { refusals: Object.keys(objections).filter((code) => objections[code]), book };
}
