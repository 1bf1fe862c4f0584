import { plural, t } from '@lingui/core/macro';
import type { Package } from '#contract/models/package.ts';
import type { PackageSession } from '#domain/packages.ts';

export function sessionLabel({ number, of }: PackageSession): string {
  return number === null ? t`Seduta non scalata` : t`Seduta ${number} di ${of}`;
}

/** "4 di 10 usate · 3 in agenda · 3 da fissare" */
export function tallyOf({ sessions, returnedSessions, used, booked, bookable }: Package): string {
  const total = sessions - returnedSessions;
  return [
    total > 0 && plural(used, { one: `# di ${total} usata`, other: `# di ${total} usate` }),
    booked > 0 && t`${booked} in agenda`,
    bookable > 0 && t`${bookable} da fissare`,
    returnedSessions > 0 && plural(returnedSessions, { one: '# rimborsata', other: '# rimborsate' }),
  ]
    .filter(Boolean)
    .join(' · ');
}

export const leftIn = ({ remaining }: Package): string =>
  plural(remaining, { 0: 'Pacchetto finito', one: 'Resta # seduta', other: 'Restano # sedute' });
