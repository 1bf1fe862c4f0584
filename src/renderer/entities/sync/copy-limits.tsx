import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useDesktopStatus } from '#renderer/api/desktop-status.ts';
import { formatDate } from '#renderer/ui/format.ts';

// What the desktop app's copy leaves out.

export function useAgendaReach(): string {
  const firstDay = useDesktopStatus()?.copy?.firstDay;
  if (!firstDay) return t`L’agenda arriverà appena torna la rete.`;
  const date = formatDate(firstDay);
  return t`Su questo computer l’agenda è completa solo dal ${date} in poi.`;
}

/** Offline, on a computer that has no safe place for the copy's key. */
export function useLacksNotes(): boolean {
  const status = useDesktopStatus();
  return status?.connection === 'offline' && status.copy?.keepsNotes === false;
}

export const lackOfNotes = (): string =>
  t`Questo computer non ha un portachiavi di sistema: per note e codici fiscali serve la connessione.`;

/** So that a missing note is not taken for none. */
export function MissingNotes(): ReactNode {
  return useLacksNotes() && <small className="muted">{lackOfNotes()}</small>;
}
