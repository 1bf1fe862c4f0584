import { t } from '@lingui/core/macro';
import type { AgendaEntry } from '#contract/models/reservation.ts';
import { fullName } from '#domain/wording.ts';

/** A professional is not told who holds a time until it is paid for. */
export const clientLabel = ({ state, buyer }: Pick<AgendaEntry, 'state' | 'buyer'>): string =>
  state === 'held' ? t`Orario trattenuto` : fullName(buyer);
