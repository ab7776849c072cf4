/** A value read once and kept until it is dropped. A failed read is not kept. */
export class Cached<T> {
  private value: Promise<T> | null = null;

  constructor(private readonly read: () => Promise<T>) {}

  get(): Promise<T> {
    this.value ??= this.read().catch((error: unknown) => {
      this.drop();
      throw error;
    });
    return this.value;
  }

  drop(): void {
    this.value = null;
  }
}
