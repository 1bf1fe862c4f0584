import { isProblem } from '#domain/problems.ts';
import { readEmail, readInstant, readWholeNumber } from '#domain/readers.ts';
import { type Environment, type SettingName, settingMeantBy } from './names.ts';

/** Reads settings one by one and collects every fault, so that one failed start names them all. */
export class Reader {
  readonly #faults: string[] = [];
  readonly #env: Environment;

  constructor(env: Environment) {
    this.#env = env;
    for (const name of Object.keys(env)) {
      const meant = settingMeantBy(name, env);
      if (meant) this.#faults.push(`${name} is not a setting: did you mean ${meant}? Rename it, or unset it.`);
    }
  }

  check(name: SettingName, holds: boolean, expectation: string): void {
    if (!holds) this.#faults.push(`${name} ${expectation}.`);
  }

  finish<Result>(result: Result): Result {
    if (this.#faults.length > 0) throw new Error(this.#faults.join('\n'));
    return result;
  }

  text(name: SettingName): string | null {
    return this.#env[name]?.trim() || null;
  }

  choice(name: SettingName, choices: string[]): string | null {
    const value = this.text(name)?.toLowerCase() ?? null;
    this.check(name, value === null || choices.includes(value), `must be one of: ${choices.join(', ')}`);
    return value;
  }

  flag(name: SettingName, usually: boolean): boolean {
    const value = this.choice(name, ['on', 'off']);
    return value === null ? usually : value === 'on';
  }

  list(name: SettingName): string[] {
    return (
      this.text(name)
        ?.split(/[\s,]+/)
        .filter(Boolean) ?? []
    );
  }

  number(name: SettingName, usually: number, max: number, min = 0): number {
    const reading = readWholeNumber(this.text(name) ?? String(usually), { min, max });
    this.check(name, !isProblem(reading), `must be a whole number from ${min} to ${max}`);
    return isProblem(reading) ? usually : reading.value;
  }

  url(name: SettingName, schemes: string[] = ['https', 'http'], value = this.text(name)): string | null {
    const isValid = value === null || schemes.some((scheme) => URL.parse(value)?.protocol === `${scheme}:`);
    const starts = schemes.map((scheme) => `${scheme}://`).join(' or ');
    const hint = value?.includes('@') ? ', with any #, / or ? in its password written as %23, %2F or %3F' : '';
    this.check(name, isValid, `must be an address that starts with ${starts}${hint}`);
    return isValid ? value : null;
  }

  instant(name: SettingName): Date | null {
    const value = this.text(name);
    if (value === null) return null;
    const reading = readInstant(value);
    this.check(name, !isProblem(reading), 'must be an instant such as 2027-02-09T09:00:00Z');
    return isProblem(reading) ? null : new Date(reading.value);
  }

  email(name: SettingName): string | null {
    const value = this.text(name);
    this.check(name, value === null || !isProblem(readEmail(value)), 'must be an e-mail address');
    return value;
  }
}
