export type Sums<Name extends string> = Record<Name, bigint>;

export interface TallyRow<Key, Name extends string> {
  key: Key;
  sums: Sums<Name>;
}

/** A tally as JSON holds it: each key, and its sums in the order of their names. */
export type StoredTally<Key> = [Key, ...string[]][];

/** Named sums by key. Keys are alike if their JSON is. */
export class Tally<Key, Name extends string> {
  private readonly byKey = new Map<string, TallyRow<Key, Name>>();

  constructor(private readonly names: readonly Name[]) {}

  get rows(): TallyRow<Key, Name>[] {
    return [...this.byKey.values()];
  }

  of(key: Key): Sums<Name> {
    return this.byKey.get(JSON.stringify(key))?.sums ?? this.sumsOf([]);
  }

  add(key: Key, sums: Sums<Name>): void {
    const id = JSON.stringify(key);
    const row = this.byKey.get(id) ?? { key, sums: this.sumsOf([]) };
    for (const name of this.names) row.sums[name] += sums[name];
    this.byKey.set(id, row);
  }

  addAll(other: Tally<Key, Name>): void {
    for (const { key, sums } of other.byKey.values()) this.add(key, sums);
  }

  addStored(stored: StoredTally<Key>): void {
    for (const [key, ...sums] of stored) this.add(key, this.sumsOf(sums));
  }

  /** In the order of the keys and without empty rows, so that equal tallies give equal text. */
  toJSON(): StoredTally<Key> {
    return [...this.byKey]
      .filter(([, { sums }]) => this.names.some((name) => sums[name] !== 0n))
      .toSorted(([one], [other]) => (one < other ? -1 : 1))
      .map(([, { key, sums }]) => [key, ...this.names.map((name) => String(sums[name]))]);
  }

  private sumsOf(texts: string[]): Sums<Name> {
    const sums = {} as Sums<Name>;
    this.names.forEach((name, index) => (sums[name] = BigInt(texts[index] ?? 0)));
    return sums;
  }
}
