import { createInterface } from 'node:readline';

/**
 * One line of standard input. On a terminal it is asked for twice, and not shown. Electron on Windows gives a
 * program an empty standard input, so a variable will do instead.
 */
export async function askPassword(): Promise<string> {
  if (process.env.OBMEN_PASSWORD) return process.env.OBMEN_PASSWORD;
  const terminal = process.stdin.isTTY === true;
  // With no output to echo to, typing stays unseen.
  const input = createInterface({ input: process.stdin, terminal });
  const lines = input[Symbol.asyncIterator]();
  async function ask(question: string): Promise<string> {
    if (terminal) process.stderr.write(`${question}: `);
    const line = await lines.next();
    if (terminal) process.stderr.write('\n');
    if (line.done)
      throw new Error('No password came. Give it on standard input, or in the variable OBMEN_PASSWORD.');
    return line.value;
  }
  try {
    const password = await ask('New password');
    if (terminal && password !== (await ask('Once more'))) throw new Error('The two passwords differ.');
    return password;
  } finally {
    input.close();
  }
}
