import type { Renamed } from './store.ts';

const ID = /\b[\da-f]{24}\b/g;

export const idsIn = (text: string): string[] => text.match(ID) ?? [];

/** For an address or JSON. */
export const renameInText = (text: string, renamed: Renamed): string => text.replaceAll(ID, (id) => renamed[id] ?? id);

/** The very same value if it names none of the ids. */
export function renameIn<Value extends object>(value: Value, renamed: Renamed): Value {
  const text = JSON.stringify(value);
  const next = renameInText(text, renamed);
  return next === text ? value : (JSON.parse(next) as Value);
}
