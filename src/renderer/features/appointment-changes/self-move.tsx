import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { dayOf } from '#domain/time.ts';
import { SlotPicker } from '#renderer/entities/slot/slot-picker.tsx';
import { useFreeSlots } from '#renderer/entities/slot/slot-queries.ts';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { queryDay } from '#renderer/ui/calendar/query-day.ts';
import { dayOfMoment, formatDate, formatWhen } from '#renderer/ui/format.ts';
import { ActionBar, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import type { ChangeProps } from './change-screen.tsx';
import { NewTerms } from './new-terms.tsx';
import { useMove } from './use-change.ts';

/** Where the professional allows it, the customer takes any free start without asking. */
export function SelfMove({ reservation, now }: ChangeProps): ReactNode {
  const [query, setQuery] = useQueryState();
  const move = useMove(reservation._id);
  const source = { reservationId: reservation._id };
  const askedDay = queryDay(query.get('day'));
  const day = askedDay && askedDay >= dayOf(now) ? askedDay : dayOfMoment(reservation.from);
  const from = useFreeSlots(source, day).data?.find((slot) => slot.from === query.get('from'))?.from;
  const isCurrent = from === reservation.from;
  const when = from && !isCurrent && formatWhen(from);
  const name = reservation.professional.firstName;

  return (
    <Stack>
      <p className="muted">{t`${name} ti lascia spostare l’appuntamento in autonomia: scegli un orario libero ed è fatta.`}</p>
      <SlotPicker
        source={source}
        day={day}
        onDayChange={(next) => setQuery({ day: formatDate(next), from: undefined })}
        selected={from ? [from] : []}
        onPick={(slot) => setQuery({ from: slot.from })}
      />
      {isCurrent && <Notice>{t`Questo è l’orario attuale: scegline un altro.`}</Notice>}
      {when && <NewTerms reservation={reservation} now={now} from={from} />}
      <ActionBar>
        <ActionButton size="large" disabled={!when} busy={move.isPending} onClick={() => from && move.mutate(from)}>
          {when ? t`Sposta a ${when}` : t`Scegli un orario`}
        </ActionButton>
      </ActionBar>
    </Stack>
  );
}
