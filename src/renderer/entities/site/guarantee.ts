import { t } from '@lingui/core/macro';
import { REPORT_DAYS } from '#domain/limits.ts';

export const guaranteeTitle = (): string => t`La garanzia di Premura`;

/**
 * It promises the refund and not that the money waits for the visit: an unreported visit pays the professional
 * too, and so does one booked very far ahead.
 */
export const guarantee = (): string =>
  t`Se il professionista non si presenta, segnalacelo entro ${REPORT_DAYS} giorni: ti rimborsiamo tutto o, se lo nega, sentiamo entrambi e decidiamo noi.`;
