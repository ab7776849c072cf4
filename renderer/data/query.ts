import { action, makeObservable, observable, observableRef, reaction, runInAction } from 'mobx';
import { useEffect, useMemo } from 'react';
import { language } from '../i18n/language';
import { call, Failure, onStale, type Input, type Name, type Reply, type Watch } from './client';

/** Something read from the service. A failed refresh keeps the last data beside its error. */
export class Query<T> {
  data: T | undefined = undefined;
  error: Failure | undefined = undefined;
  pending = false;

  private read: (() => Promise<T>) | undefined;
  private newest = 0;
  private staleAgain = false;

  constructor() {
    makeObservable(this, { data: observableRef, error: observableRef, pending: observable, set: action });
  }

  /** Starts at once; the answers to earlier calls are dropped. Never rejects. */
  async load(read: () => Promise<T>): Promise<void> {
    const turn = ++this.newest;
    this.read = read;
    this.staleAgain = false;
    runInAction(() => (this.pending = true));
    const result = await read().then(
      (data) => ({ data, error: undefined }),
      (thrown: unknown) => ({ error: Failure.from(thrown) }),
    );
    if (turn !== this.newest) return;
    runInAction(() => Object.assign(this, result, { pending: false }));
    if (this.staleAgain) this.refresh();
  }

  /** Reads the same thing again. However many changes come during a read, they cost one more. */
  readonly refresh = (): void => {
    if (this.pending) this.staleAgain = true;
    else if (this.read) void this.load(this.read);
  };

  /** The same at once, for a caller that waits for the answer. */
  async reload(): Promise<void> {
    if (this.read) await this.load(this.read);
  }

  /** Shows what a command answered. A read under way may be older or newer, so it is made again. */
  set(data: T): void {
    this.data = data;
    this.error = undefined;
    if (this.pending && this.read) void this.load(this.read);
  }
}

/**
 * Reads `name` while the component is mounted: again when the input, the language or a watched
 * topic changes, and after a reconnect. Other `params` mean another thing and start blank; another
 * `query` (a page, a filter) keeps the old rows until the new ones come. A `null` input reads nothing.
 */
export function useQuery<N extends Name>(
  name: N,
  input: Input<N> | null,
  watch: Watch = {},
): Query<Reply<N>> {
  const subject = JSON.stringify([name, input === null, (input as { params?: unknown } | null)?.params]);
  const request = JSON.stringify({ input });
  const watched = JSON.stringify(watch);

  // oxlint-disable-next-line react/exhaustive-deps -- the subject is what a query is kept for
  const query = useMemo(() => new Query<Reply<N>>(), [subject]);
  useEffect(() => {
    const sent = (JSON.parse(request) as { input: never }).input;
    if (sent !== null) void query.load(() => call<Name>(name, sent) as Promise<Reply<N>>);
  }, [query, name, request]);
  useEffect(() => onStale(JSON.parse(watched) as Watch, query.refresh), [query, watched]);
  // The service answers in the window's language.
  useEffect(() => reaction(language, query.refresh), [query]);
  return query;
}
