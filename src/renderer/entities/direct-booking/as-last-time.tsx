import { History20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { ProfessionalData } from '#contract/models/account.ts';
import type { Service } from '#contract/models/professional.ts';
import { useApi } from '#renderer/api/queries.ts';
import { modeLabel } from '#renderer/entities/professional/modes.tsx';
import type { FormState } from '#renderer/ui/form/use-form.ts';
import styles from './direct-booking.module.css';
import { repeatOf, type Values } from './use-booking-form.ts';

interface Props {
  form: FormState<Values>;
  me: ProfessionalData;
  services: Service[];
}

/** Offered and never applied by itself: the answer arrives while a fast typist is already saving. */
export function AsLastTime({ form, me, services }: Props): ReactNode {
  const { clientId, serviceId, mode, place } = form.values;
  const [last] = useApi('GET /reservations', { query: { clientId, sort: '-from', limit: 1 } }).data ?? [];
  if (!last) return null;
  const repeated = repeatOf(last, me, services);
  const next = { ...form.values, ...repeated };
  if (next.serviceId === serviceId && next.mode === mode && next.place?.address === place?.address) return null;
  return (
    <button type="button" className={styles.asBefore} onClick={() => form.set(repeated)}>
      <History20Regular />
      <span>
        <strong>{t`Come l’ultima volta`}</strong>
        <small>
          {last.materializedService.name} · {(last.mode === 'home' && last.address) || modeLabel(last.mode)}
        </small>
      </span>
    </button>
  );
}
