// The package has no types. This is the part of it that we use.
declare module 'saxen' {
  export class Parser {
    on(event: 'openTag', listener: (name: string, attributes: () => Record<string, string>) => void): this;
    parse(xml: string): void;
  }
}
