// A desktop with no network must name what it creates. It and the server work the same ids out of the change's key,
// so a later change can speak of them, and nobody can choose an id.

type NewThing = 'client' | 'reservation' | 'performedService' | 'series' | 'payment' | 'timeOff' | 'note';

/** `index` counts the things of one kind that one change creates. */
export type NewId = (thing: NewThing, index?: number) => string;

/** Node's `hash`. */
type Hash = (algorithm: 'sha256', text: string) => string;

/** The digits that tell the time: the seconds, as in every id, and then the milliseconds. */
const TIME_DIGITS = 12;

export const idsOfChange =
  (hash: Hash, userId: string, key: string): NewId =>
  (thing, index = 0) =>
    key.slice(0, TIME_DIGITS) + hash('sha256', [userId, key, thing, index].join(' ')).slice(0, 24 - TIME_DIGITS);

/** `random` is at least twelve hex digits. */
export function newChangeKey(deviceNow: number, random: string): string {
  const seconds = Math.floor(deviceNow / 1000).toString(16);
  const milliseconds = (deviceNow % 1000).toString(16);
  return (seconds.padStart(8, '0') + milliseconds.padStart(4, '0') + random).slice(0, 24);
}
