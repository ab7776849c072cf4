/** The package has no types. These are for what Obmen uses of it. */
declare module 'saxen' {
  type Decode = (escaped: string) => string;

  export class Parser {
    on(
      event: 'openTag',
      hear: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): this;
    on(event: 'text', hear: (escaped: string, decode: Decode) => void): this;
    on(event: 'closeTag' | 'cdata', hear: (value: string) => void): this;
    /** Throws if the XML is malformed, as does `end`. */
    write(chunk: string): this;
    end(): void;
  }
}
