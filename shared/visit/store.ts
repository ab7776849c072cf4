/** One value. Once `set` has returned, the value is as safe as the store can make it. */
export interface Store<T> {
  get(): T;
  set(value: T): void;
}
