import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Fit } from '#contract/endpoints/planning.ts';
import { CheckboxField } from '#renderer/ui/form/checkbox-field.tsx';
import type { FormState } from '#renderer/ui/form/use-form.ts';
import { formatDay } from '#renderer/ui/format.ts';
import { Notice } from '#renderer/ui/notice.tsx';
import styles from './direct-booking.module.css';
import { fitLabel, isClear, isTaken } from './fits.tsx';
import { isLeftOut } from './repetition.ts';
import type { Values } from './use-booking-form.ts';

function troubleOf(fit: Fit): string {
  return fit.holiday && !isTaken(fit) && !fit.isPast ? fit.holiday : fitLabel(fit).toLowerCase();
}

/** The first and last date that would be booked. */
export function SeriesSpan({ form, fits }: { form: FormState<Values>; fits: Fit[] }): ReactNode {
  const days = fits.filter((fit) => !isLeftOut(fit, form.values)).map(({ from }) => formatDay(from));
  const [firstDay, lastDay] = [days[0], days.at(-1)];
  if (!firstDay || !lastDay || days.length === 1) return null;
  return <Notice>{t`La prima è ${firstDay}, l’ultima ${lastDay}.`}</Notice>;
}

/** The dates of a series that need a look, and the choice to leave out the days off. */
export function SeriesNotice({ form, fits }: { form: FormState<Values>; fits: Fit[] }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const troubles = fits.filter((fit) => !isClear(fit) || fit.holiday);
  const free = troubles.filter((fit) => !isTaken(fit));
  const leftOut = troubles.filter((fit) => isLeftOut(fit, form.values)).length;
  const count = fits.length;

  // It appears at the foot of a long form, under the fold. A form that opens as a series must first show its top.
  const { isEdited } = form;
  const dates = troubles.map(({ from }) => from).join();
  useEffect(() => {
    if (dates && isEdited) element.current?.scrollIntoView({ block: 'nearest' });
  }, [dates, isEdited]);

  const last = fits.findLast((fit) => !isLeftOut(fit, form.values));
  const lastDay = last && formatDay(last.from);
  const until = lastDay && <p>{t`L’ultima è ${lastDay}.`}</p>;
  if (troubles.length === 0)
    return (
      <Notice tone="success">
        <p>{t`Tutte le ${count} date sono libere.`}</p>
        {until}
      </Notice>
    );
  const title = leftOut
    ? plural(leftOut, { one: 'Una data verrà saltata', other: '# date verranno saltate' })
    : t`Controlla queste date`;
  return (
    <div ref={element} className={styles.series}>
      <Notice tone="warning" title={title}>
        <ul className={styles.conflicts}>
          {troubles.map((fit) => (
            <li key={fit.from} className="sentence">
              {formatDay(fit.from)}: {troubleOf(fit)}
              {isLeftOut(fit, form.values) && <strong> · {t`saltata`}</strong>}
            </li>
          ))}
        </ul>
        {until}
        {free.some(({ holiday }) => holiday) && (
          <CheckboxField {...form.field('skipsHolidays')} label={t`Salta i giorni festivi`} />
        )}
        {free.some(({ isTimeOff, isBusyElsewhere }) => isTimeOff || isBusyElsewhere) && (
          <CheckboxField {...form.field('skipsTimeOff')} label={t`Salta ferie e assenze`} />
        )}
      </Notice>
    </div>
  );
}
