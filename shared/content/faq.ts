export interface Question {
  question: string;
  /** Markdown. */
  answer: string;
}

const HEADING = /^ {0,3}##(?!#)(.*)$/m;

/** Each `## ` line of the FAQ is a question, and what follows it is the answer. */
export function splitFaq(markdown: string): { intro: string; questions: Question[] } {
  const [intro = '', ...parts] = markdown.split(HEADING).map((part) => part.trim());
  const questions = parts.flatMap((question, index) =>
    index % 2 === 0 ? { question, answer: parts[index + 1] ?? '' } : [],
  );
  return { intro, questions };
}

function folded(text: string): string {
  return text.toLowerCase().replaceAll('ё', 'е');
}

/** The questions that have every word of `search`, in the question or in the answer. */
export function searchFaq(questions: Question[], search: string): Question[] {
  const words = folded(search).match(/[\p{L}\p{N}]+/gu) ?? [];
  return questions.filter(({ question, answer }) => {
    const text = folded(`${question} ${answer}`);
    return words.every((word) => text.includes(word));
  });
}
