import { Button, Select } from '@fluentui/react-components';
import { DocumentText24Regular } from '@fluentui/react-icons';
import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { TsAccount } from '#contract/models/sistema-ts.ts';
import { firstOpenDay, isOpen, TS_STATES, type TsState } from '#domain/invoices/sistema-ts.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { InvoiceRows } from '#renderer/entities/invoice/invoice-rows.tsx';
import { Chip } from '#renderer/ui/buttons.tsx';
import { dayOfMoment } from '#renderer/ui/format.ts';
import { Card, Row, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { YearActions } from './year-actions.tsx';

const NAMES: Record<TsState, () => string> = {
  refused: () => t`Rifiutati`,
  blocked: () => t({ message: 'In attesa', context: 'Sistema TS' }),
  paused: () => t`Sospesi`,
  manual: () => t`Da comunicare`,
  waiting: () => t`In invio`,
  sent: () => t`Inviati`,
  cancelled: () => t({ message: 'Cancellati', context: 'Sistema TS' }),
  forgone: () => t`Non dovuti`,
  elsewhere: () => t`Comunicati altrove`,
};

function Deadline({ year, open, isPast }: { year: number; open: number; isPast: boolean }): ReactNode {
  const next = String(year + 1);
  if (open === 0) return t`Non resta nulla da comunicare.`;
  return isPast
    ? plural(open, {
        one: `Un documento andava comunicato entro il 31 gennaio ${next}: parlane con il commercialista.`,
        other: `# documenti andavano comunicati entro il 31 gennaio ${next}: parlane con il commercialista.`,
      })
    : plural(open, {
        one: `Un documento da comunicare entro il 31 gennaio ${next}.`,
        other: `# documenti da comunicare entro il 31 gennaio ${next}.`,
      });
}

function List({ year, state, count }: { year: number; state: TsState | undefined; count: number }): ReactNode {
  const [address, change] = useQueryState();
  // A state's list shrinks as its documents are sent.
  const page = Math.min(Number(address.get('page')) || 1, Math.ceil(count / PAGE_SIZE.default));
  const query = { period: String(year), page, ...(state && { state }) };
  return (
    <Loaded query={useApiList('GET /sistema-ts/documents', { query }, { keepPrevious: true })} rows={4}>
      {({ items, total }) => (
        <>
          {items.length > 0 && <InvoiceRows invoices={items} />}
          <Pager isInSection page={page} total={total} onChange={(next) => change({ page: next })} />
        </>
      )}
    </Loaded>
  );
}

/** One year's payments. It opens on the latest year with a refusal, or else on the one whose deadline is next. */
export function Documents({ account: { counts, credentials } }: { account: TsAccount }): ReactNode {
  const [address, change] = useQueryState();
  const dueYear = Number(firstOpenDay(dayOfMoment(useNow())).slice(0, 4));
  const years = [...new Set(counts.map((each) => each.year))];
  const refusedYear = counts.find(({ state }) => state === 'refused')?.year;
  const year = [Number(address.get('year')), refusedYear, dueYear, years[0]].find(
    (each) => each && years.includes(each),
  );
  if (!year)
    return (
      <Card>
        <Empty icon={<DocumentText24Regular />} title={t`Nessuna fattura sanitaria`}>
          {t`Qui vedrai che cosa è stato comunicato e che cosa manca.`}
        </Empty>
      </Card>
    );

  const ofYear = counts
    .filter((each) => each.year === year)
    .toSorted((a, b) => TS_STATES.indexOf(a.state) - TS_STATES.indexOf(b.state));
  const states = ofYear.map(({ state }) => state);
  const shown = states.length === 1 ? states[0] : states.find((state) => state === address.get('state'));
  const countOf = (holds: (state: TsState) => boolean): number =>
    ofYear.reduce((sum, { state, count }) => sum + (holds(state) ? count : 0), 0);
  const otherYear = counts.find((each) => each.year !== year && isOpen(each.state) && each.state !== 'waiting')?.year;
  const turnTo = (next: number | string): void => change({ year: next, state: undefined, page: undefined });
  const show = (state?: TsState): void => change({ year, state, page: undefined });
  const [name, other] = [String(year), String(otherYear)];
  return (
    <Stack as="section" gap={3}>
      {otherYear && (
        <Notice
          tone={otherYear < year ? 'warning' : 'info'}
          action={<Button onClick={() => turnTo(otherYear)}>{t`Vedi il ${other}`}</Button>}
        >
          {t`Restano da comunicare dei pagamenti del ${other}.`}
        </Notice>
      )}
      <Row spread>
        <h2>{t`Pagamenti del ${name}`}</h2>
        {years.length > 1 && (
          <Select aria-label={t`Anno`} value={name} onChange={(_, { value }) => turnTo(value)}>
            {years.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </Select>
        )}
      </Row>
      <output className="muted">
        <Deadline year={year} open={countOf(isOpen)} isPast={year < dueYear} />
      </output>
      <YearActions year={name} states={states} shown={shown} canSend={credentials === 'saved'} />
      {states.length > 1 && (
        <Row gap={2}>
          <Chip pressed={!shown} onClick={() => show()}>{t`Tutti`}</Chip>
          {ofYear.map(({ state, count }) => (
            <Chip key={state} pressed={state === shown} onClick={() => show(state)}>
              {`${NAMES[state]()} · ${count}`}
            </Chip>
          ))}
        </Row>
      )}
      <List year={year} state={shown} count={countOf((state) => !shown || state === shown)} />
    </Stack>
  );
}
