import { resolve } from 'node:path';
import { readPhrases } from '#domain/everyday-words.ts';
import { REPORT_YEARS } from '#domain/invoices/sellers.ts';
import { readEuros } from '#domain/money.ts';
import type { Reading } from '#domain/problems.ts';
import { readLine, readMonth, readWholeNumber, required } from '#domain/readers.ts';
import type { Month } from '#domain/time.ts';
import { DEFAULT_LIMIT, type Listing } from '#server/features/operator/input.ts';
import { checked } from '#server/features/operator/refusal.ts';

export type Values = Record<string, string | boolean | undefined>;

export const LIST_OPTIONS = {
  '--limit <count>': `how many to show at most (default: ${DEFAULT_LIMIT})`,
  '--page <number>': 'which page of that many to show (default: 1)',
};
export const REASON_OPTION = { '--reason <text>': 'why, for the audit log; nobody else sees it' };

/** Ranges and lengths are the use case's to check. */
const ANY_NUMBER = { min: -Infinity, max: Infinity };

const PAGES = { min: 1, max: 1_000_000 };

const asTyped = (name: string): string => name.replaceAll(/[A-Z]/g, '-$&').toLowerCase();

/** A command's arguments and options by name, read as the forms read what people type. */
export class Arguments {
  readonly #values: Values;
  readonly #folder: string;

  constructor(values: Values, folder: string) {
    this.#values = values;
    this.#folder = folder;
  }

  has(name: string): boolean {
    return this.#values[name] !== undefined;
  }

  #read<Value>(name: string, reader: (typed: string) => Reading<Value>): Value {
    return checked(asTyped(name), reader(String(this.#values[name] ?? '')));
  }

  text(name: string): string {
    return this.#read(name, (typed) => required(readLine(typed, Infinity)));
  }

  optional(name: string): string | undefined {
    return this.has(name) ? this.text(name) : undefined;
  }

  id(): string {
    return this.text('id').toLowerCase();
  }

  percent(): number {
    return this.#read('percent', (typed) => readWholeNumber(typed.replace('%', ''), ANY_NUMBER));
  }

  number(name: string): number | undefined {
    return this.has(name) ? this.#read(name, (typed) => readWholeNumber(typed, ANY_NUMBER)) : undefined;
  }

  /** With its lines, which `text` would join. */
  phrases(): string[] {
    return this.#read('phrases', readPhrases);
  }

  euros(name: string): number | undefined {
    return this.has(name) ? this.#read(name, readEuros) : undefined;
  }

  month(): Month {
    return this.#read('month', readMonth);
  }

  year(): number | undefined {
    return this.has('year') ? this.#read('year', (typed) => readWholeNumber(typed, REPORT_YEARS)) : undefined;
  }

  listing(): Required<Listing> {
    return {
      limit: this.#values.limit ? this.#read('limit', (typed) => readWholeNumber(typed, ANY_NUMBER)) : DEFAULT_LIMIT,
      page: this.has('page') ? this.#read('page', (typed) => readWholeNumber(typed, PAGES)) : 1,
    };
  }

  /** From the operator's folder, which is not the server's. */
  file(): string {
    return resolve(this.#folder, String(this.#values.file));
  }

  folder(): string {
    return this.#folder;
  }
}
