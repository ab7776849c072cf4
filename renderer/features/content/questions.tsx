import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Question } from '#shared/content/faq';
import { Markdown } from './markdown';
import styles from './questions.module.css';

export function Questions({ questions, open }: { questions: Question[]; open: boolean }): ReactNode {
  return (
    <div className={styles.questions}>
      {questions.map(({ question, answer }, index) => (
        <details key={`${index} ${question}`} open={open}>
          <summary>
            {question}
            <ChevronDown />
          </summary>
          <Markdown text={answer} />
        </details>
      ))}
    </div>
  );
}
