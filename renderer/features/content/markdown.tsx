import { observer } from 'mobx-react-lite';
import { createContext, memo, useContext, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import { Link } from 'react-router-dom';
import remarkGfm from 'remark-gfm';
import { call } from '../../data/client';
import { useRoot } from '../../stores/root';
import { toast } from '../../ui/toast-store';
import styles from './markdown.module.css';

const OUTSIDE = /^(https?:\/\/|mailto:)/i;

const InsideLink = createContext(false);

/** A page of the app opens in the app, a web or mail address in the system's program. Anything else is text. */
const TextLink = observer(function TextLink({
  href = '',
  children,
}: {
  href?: string;
  children?: ReactNode;
}): ReactNode {
  const { state, pages } = useRoot();
  // A picture that is itself a link leads where the link does.
  if (useContext(InsideLink)) return children;
  const label = <InsideLink value>{children}</InsideLink>;
  if (pages.accessAt(href)) return <Link to={href}>{label}</Link>;
  if (!OUTSIDE.test(href)) return children;
  if (!state.can.openLinks) {
    // A kiosk opens no other program, so the visitor gets the address to read.
    const address = href.replace(OUTSIDE, '').replace(/\/$/, '');
    const shown = typeof children === 'string' && children.includes(address);
    return shown ? children : [children, ` (${address})`];
  }
  return (
    <a
      href={href}
      title={href}
      onClick={(event) => {
        event.preventDefault();
        call('/front-api/app/open-external', { url: href }).catch(toast.failure);
      }}
    >
      {label}
    </a>
  );
});

const components: Components = {
  // The page has its own first-level heading.
  h1: 'h2',
  a: ({ href, children }) => <TextLink href={href}>{children}</TextLink>,
  // Loading a picture would tell its host who is reading.
  img: ({ src, alt }) => <TextLink href={src}>{alt || src}</TextLink>,
};
const plugins = [remarkGfm];

/** The office's text. Raw HTML in it stays text, and nothing in it loads from the network. */
export const Markdown = memo(function Markdown({ text }: { text: string }): ReactNode {
  return (
    <div className={styles.markdown}>
      <ReactMarkdown remarkPlugins={plugins} components={components}>
        {text}
      </ReactMarkdown>
    </div>
  );
});
