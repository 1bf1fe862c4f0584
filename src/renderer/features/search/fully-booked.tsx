import { Alert20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { QueryOf } from '#contract/client.ts';
import type { Place } from '#contract/models/site.ts';
import * as pages from '#domain/pages.ts';
import type { Mode } from '#domain/reservation.ts';
import type { Day } from '#domain/time.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { formatDate, formatDay } from '#renderer/ui/format.ts';
import { Stack } from '#renderer/ui/layout.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { Loaded } from '#renderer/ui/states.tsx';
import { ResultCard } from './result-card.tsx';
import { SEARCH_ROUTE } from './use-filters.ts';

interface Props {
  wanted: Pick<QueryOf<'GET /professional-datas'>, 'near' | 'categoryId' | 'tagsIds'>;
  mode: Mode;
  day: Day;
  position: Place;
}

/** Those who work on the searched day but have no time left, each with the way to their waiting list. */
export function FullyBooked({ wanted, mode, day, position }: Props): ReactNode {
  const full = useApiList(SEARCH_ROUTE[mode], { query: { ...wanted, date: day, isFull: true } });
  const when = formatDay(day);
  return (
    <Loaded query={full} rows={0}>
      {({ items }) =>
        items.length > 0 && (
          <Stack as="section" aria-label={t`Al completo`}>
            <Stack gap={1}>
              <h2>{t`Al completo ${when}`}</h2>
              <p className="muted">{t`Scegli il servizio e ti scriviamo se si libera un orario.`}</p>
            </Stack>
            <Stack as="ul">
              {items.map((result) => (
                <li key={result._id}>
                  <ResultCard result={result} mode={mode} position={position}>
                    <ButtonLink
                      icon={<Alert20Regular />}
                      to={withQuery(pages.professional(result._id), {
                        reservationMode: mode,
                        day: formatDate(day),
                      })}
                    >{t`Lista d’attesa`}</ButtonLink>
                  </ResultCard>
                </li>
              ))}
            </Stack>
          </Stack>
        )
      }
    </Loaded>
  );
}
