import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import { cancellingUsesSession } from '#domain/packages.ts';
import { useNow } from '#renderer/api/config.ts';
import { RadioField } from '#renderer/ui/form/choice-field.tsx';
import type { FieldBinding } from '#renderer/ui/form/use-form.ts';

/** What becomes of a package's session that the professional cancels: within 24 hours, they choose. */
export function CancelledSession({
  reservation,
  value,
  onChange,
  ...field
}: FieldBinding<boolean> & { reservation: Reservation }): ReactNode {
  const now = useNow();
  if (!reservation.package) return null;
  if (!cancellingUsesSession('cancelAsProfessional', reservation, now, true))
    return <p>{t`La seduta torna nel pacchetto.`}</p>;
  return (
    <RadioField
      {...field}
      value={value ? 'used' : 'kept'}
      onChange={(choice) => onChange(choice === 'used')}
      label={t`È una seduta del pacchetto, e il preavviso è di 24 ore o meno`}
      options={[
        { value: 'kept', label: t`La seduta torna nel pacchetto` },
        { value: 'used', label: t`Ha disdetto il cliente: scala la seduta` },
      ]}
    />
  );
}
