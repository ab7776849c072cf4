import { createInterface } from 'node:readline';

/** One line of standard input. On a terminal it is asked for twice, and not shown. */
export async function askPassword(): Promise<string> {
  const terminal = process.stdin.isTTY === true;
  // With no output to echo to, typing stays unseen.
  const input = createInterface({ input: process.stdin, terminal });
  const lines = input[Symbol.asyncIterator]();
  async function ask(question: string): Promise<string> {
    if (terminal) process.stderr.write(`${question}: `);
    const line = await lines.next();
    if (terminal) process.stderr.write('\n');
    return line.done ? '' : line.value;
  }
  try {
    const password = await ask('New password');
    if (terminal && password !== (await ask('Once more'))) throw new Error('The two passwords differ.');
    return password;
  } finally {
    input.close();
  }
}
