import { Button } from '@fluentui/react-components';
import { Add20Regular } from '@fluentui/react-icons';
import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Schedulation } from '#contract/models/professional.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { describeProblem } from '#domain/problems.ts';
import { noticeProblem, scheduleProblems } from '#domain/schedule.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { NextStep } from '#renderer/entities/workspace/setup-checklist.tsx';
import { type MeProps, WithMe } from '#renderer/entities/workspace/with-me.tsx';
import { differing, seenIn } from '#renderer/ui/form/edits.ts';
import { Form } from '#renderer/ui/form/form.tsx';
import { SaveBar } from '#renderer/ui/form/save-bar.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Split, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { BookingRules, HolidaysQuestion, ruleCaptions, type Rules } from './booking-rules.tsx';
import { type Entry, entryOf, freeWeekDays, newEntry } from './entries.ts';
import { EntryCard } from './entry-card.tsx';
import { OutsideHoursDialog } from './outside-hours-dialog.tsx';
import { unbookable } from './unbookable.ts';
import { describeWeek, WeekPreview } from './week-preview.tsx';

const valuesOf = ({ _id, days, ...rules }: Schedulation): Rules & { days: Entry[] } => ({
  ...rules,
  days: days.map(entryOf),
});

function ScheduleForm({ me }: MeProps): ReactNode {
  const saved = valuesOf(me.schedulation);
  const [opensEmpty, setOpensEmpty] = useState(saved.days.length === 0);
  const isFirstTime = opensEmpty && saved.days.length === 0;
  const services = useApi('GET /services', { query: { professionalId: me._id } }).data ?? [];
  const [outside, setOutside] = useState<Reservation[]>([]);
  const form = useForm({
    keepAs: 'schedule',
    initial: isFirstTime ? { ...saved, days: [newEntry([])], closesOnHolidays: true } : saved,
    record: { days: { label: t`Orari`, show: describeWeek }, ...ruleCaptions() },
    check: (values) => ({
      days: Object.values(scheduleProblems(values.days))[0],
      minNoticeMinutes: noticeProblem(values, saved),
    }),
    async submit(values) {
      const changes = differing(values, saved);
      const { days, outsideHours } = await api.call('PUT /schedulations/:id', {
        params: { id: me.schedulation._id },
        body: { ...changes, expected: seenIn(me.schedulation, changes) },
      });
      if (days.length === 0) setOpensEmpty(false);
      setOutside(outsideHours);
      toast(t`Orari aggiornati`);
      if (changes.days && warning) toast(warning, 'warning');
    },
  });
  const { days } = form.values;
  const problems = scheduleProblems(days);
  const warning = unbookable(days, services);
  const freeDays = freeWeekDays(days);

  return (
    <>
      <Split>
        <Form form={form}>
          {days.map((entry, index) => (
            <EntryCard
              key={index}
              number={index + 1}
              entry={entry}
              freeDays={freeDays}
              errorOf={(name) => {
                const problem = problems[`days.${index}.${name}`];
                return problem && describeProblem(problem, i18n);
              }}
              onChange={(changed) => form.set({ days: days.with(index, changed) })}
              onRemove={() => form.set({ days: days.toSpliced(index, 1) })}
            />
          ))}
          {warning && <Notice tone="warning">{warning}</Notice>}
          {freeDays.length > 0 && days.length < 7 && (
            <Button icon={<Add20Regular />} onClick={() => form.set({ days: [...days, newEntry(days)] })}>
              {t`Aggiungi una fascia per altri giorni`}
            </Button>
          )}
          {isFirstTime && <HolidaysQuestion {...form.field('closesOnHolidays')} />}
          <BookingRules {...form} withHolidays={!isFirstTime} />
          <SaveBar form={form} isProposal={isFirstTime} />
          <NextStep after="hours" />
        </Form>
        <Stack>
          <WeekPreview days={days} />
        </Stack>
      </Split>
      {outside.length > 0 && <OutsideHoursDialog reservations={outside} onClose={() => setOutside([])} />}
    </>
  );
}

export default function SchedulePage(): ReactNode {
  return (
    <Page title={t`I tuoi orari`} lead={t`Quando i clienti possono prenotare, settimana dopo settimana.`} width="wide">
      <WithMe Content={ScheduleForm} />
    </Page>
  );
}
