import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { QueryOf } from '#contract/client.ts';
import type { Fit } from '#contract/endpoints/planning.ts';
import type { AgendaEntry } from '#contract/models/reservation.ts';
import { MINUTE } from '#domain/time.ts';
import { useApi } from '#renderer/api/queries.ts';
import { formatMoment } from '#renderer/ui/format.ts';
import { Notice } from '#renderer/ui/notice.tsx';

type Placing = QueryOf<'GET /agenda/fit'>;

interface Fits {
  fits: Fit[];
  /** False when a warning has only just arrived: the professional must have seen it before anything is saved. */
  wereSeen: () => Promise<boolean>;
}

/** A holiday on which the professional is open anyway is nothing to warn of, when they picked that very day. */
export const isClear = ({ fit, isPast }: Fit): boolean => fit === 'free' && !isPast;
export const isTaken = ({ fit }: Fit): boolean => fit === 'overlapping';
export const warns = (fits: Fit[]): boolean => fits.some((fit) => !isClear(fit) && !isTaken(fit));

export function placingOf({ _id, mode, coordinates, ...times }: AgendaEntry, from: number): Placing {
  return {
    from: new Date(from).toISOString(),
    duration: (Date.parse(times.to) - Date.parse(times.from)) / MINUTE,
    mode,
    near: coordinates?.join(','),
    movingId: _id,
  };
}

export function useFits(placing: Placing | undefined): Fits {
  // Without a placing the query does not run.
  const query = useApi('GET /agenda/fit', { query: placing as Placing }, { enabled: placing !== undefined });
  return {
    fits: query.data ?? [],
    async wereSeen() {
      if (query.data) return true;
      const { data = [] } = await query.refetch({ throwOnError: true, cancelRefetch: false });
      return data.every((fit) => isClear(fit) && (data.length === 1 || !fit.holiday));
    },
  };
}

/** The weightiest thing to say of a date. */
export function fitLabel(placed: Fit): string {
  if (isTaken(placed)) return t`Orario già occupato`;
  if (placed.isPast) return t`Data già passata`;
  if (placed.isTimeOff) return t`Agenda chiusa`;
  if (placed.isBusyElsewhere) return t`Hai un impegno in un altro calendario`;
  if (placed.fit === 'tooClose') return t`Senza il tempo per la pausa o il tragitto`;
  return placed.fit === 'free' ? t`Libero` : t`Fuori dai tuoi orari`;
}

export function FitNotice({ fit }: { fit: Fit | undefined }): ReactNode {
  if (!fit || isClear(fit)) return null;
  if (isTaken(fit))
    return (
      <Notice tone="danger" title={fitLabel(fit)}>
        {t`Si sovrappone a un altro appuntamento: scegli un altro orario.`}
      </Notice>
    );
  const day = formatMoment(fit.from, { dateStyle: 'full' });
  return (
    <Notice tone="warning" title={[fitLabel(fit), fit.holiday].filter(Boolean).join(' · ')}>
      {fit.isPast ? t`Hai scelto ${day}. Controlla la data prima di salvare.` : t`Puoi salvarlo lo stesso.`}
    </Notice>
  );
}
