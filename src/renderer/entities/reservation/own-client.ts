import { t } from '@lingui/core/macro';
import type { OwnBy } from '#domain/own-clients.ts';

/** For the professional: whose client this is, which decides the commission. */
export function whyThisRate(ownBy: OwnBy | null | undefined): string {
  if (ownBy === 'list') return t`Cliente tuo: era già in Clienti prima di prenotare online.`;
  if (ownBy === 'link') return t`Cliente tuo: ha prenotato la prima volta dal tuo link.`;
  return t`Cliente arrivato da Premura: vale la commissione del servizio.`;
}
