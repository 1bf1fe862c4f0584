import { useAtom } from 'jotai';
import { atomWithStorage } from 'jotai/utils';
import { addDays } from '#domain/calendar.ts';
import { type Day, dayOf } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { queryDay } from '#renderer/ui/calendar/query-day.ts';
import { formatDate } from '#renderer/ui/format.ts';
import { useQueryState } from '#renderer/ui/use-query-state.ts';

type View = 'day' | 'week';

const usualViewAtom = atomWithStorage<View>('premura-webapp:agenda-view', 'day', undefined, { getOnInit: true });

export interface AgendaView {
  day: Day;
  view: View;
  /** No day means today. */
  show: (day: Day | undefined, view?: View) => void;
  step: (direction: 1 | -1) => void;
}

/** The day and the view live in the address. Without them: today, in the view last chosen on this device. */
export function useAgendaView(): AgendaView {
  const [query, change] = useQueryState();
  const [usualView, setUsualView] = useAtom(usualViewAtom);
  const today = dayOf(useNow());
  const day = queryDay(query.get('day')) ?? today;
  const view = (['day', 'week'] as const).find((each) => each === query.get('view')) ?? usualView;

  function show(next: Day | undefined, nextView?: View): void {
    if (nextView) setUsualView(nextView);
    change({ day: next && formatDate(next), ...(nextView && { view: nextView }) });
  }
  return { day, view, show, step: (direction) => show(addDays(day, direction * (view === 'week' ? 7 : 1))) };
}
