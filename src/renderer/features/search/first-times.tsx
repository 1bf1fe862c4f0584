import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { SearchResult } from '#contract/models/professional.ts';
import { addDays } from '#domain/calendar.ts';
import { type Day, dayOf } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { modeLabel } from '#renderer/entities/professional/modes.tsx';
import { useStartCheckout } from '#renderer/entities/slot/start-checkout.ts';
import { dayOfMoment, formatDay, formatMoney, formatTime, formatWhen } from '#renderer/ui/format.ts';
import { isOutOfReach } from './result-card.tsx';
import styles from './search.module.css';

function dayLabel(day: Day, today: Day): string {
  if (day === today) return t`Oggi`;
  return day === addDays(today, 1) ? t`Domani` : formatDay(day);
}

interface Props {
  result: SearchResult;
  /** The list mixes shops and home visits. */
  namesPlace: boolean;
  /** The card has only their lowest price, and not this service's. */
  namesPrice: boolean;
}

/** A result's soonest times, each one tap from checkout. */
export function FirstTimes({ result, namesPlace, namesPrice }: Props): ReactNode {
  const startCheckout = useStartCheckout();
  const today = dayOf(useNow());
  const { _id: professionalId, mode, service, firstSlot: slot, laterStarts } = result;
  const terms = (
    <small className="muted">
      {service.name}
      {namesPrice && ` · ${formatMoney(service.price)}`}
    </small>
  );
  if (!slot)
    return (
      <div className={styles.soonest}>
        <p>
          <small>{isOutOfReach(result) ? t`Non arriva fino al tuo indirizzo` : t`Nessun orario libero a breve`}</small>
          {terms}
        </p>
      </div>
    );

  return (
    <div className={styles.soonest}>
      <p>
        <strong className="sentence">
          {dayLabel(dayOfMoment(slot.from), today)}
          {namesPlace && ` · ${modeLabel(mode)}`}
        </strong>
        {terms}
      </p>
      <div className={styles.times}>
        {[slot.from, ...laterStarts].map((from) => {
          const when = formatWhen(from);
          return (
            <button
              key={from}
              type="button"
              aria-label={t`Prenota per ${when}`}
              onClick={() => startCheckout({ professionalId, serviceId: slot.serviceId, mode, from })}
            >
              {formatTime(from)}
            </button>
          );
        })}
      </div>
    </div>
  );
}
