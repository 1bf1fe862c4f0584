import { Alert20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Need } from '#contract/models/meaning.ts';
import type { Place } from '#contract/models/site.ts';
import type { Day } from '#domain/time.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { formatDay } from '#renderer/ui/format.ts';
import { Stack } from '#renderer/ui/layout.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { profilePath, ResultCard } from './result-card.tsx';
import type { Filters } from './use-filters.ts';

interface Props {
  filters: Filters;
  day: Day;
  position: Place | null;
  needs: Need[];
}

/** Those who work on the searched day but have no time left, each with the way to their waiting list. */
export function FullyBooked({ filters, day, position, needs }: Props): ReactNode {
  const search = JSON.stringify(filters.wanted);
  const [turned, turn] = useState({ search, page: 1 });
  const page = turned.search === search ? turned.page : 1;
  const query = { ...filters.wanted, isFull: true, page };
  const full = useApiList('GET /search', { query }, { keepPrevious: page > 1 });
  const when = formatDay(day);
  return (
    <Loaded query={full} rows={0}>
      {({ items, total }) =>
        total > 0 && (
          <Stack as="section" aria-label={t`Al completo`}>
            <Stack gap={1}>
              <h2>{t`Al completo ${when}`}</h2>
              <p className="muted">{t`Scegli il servizio e ti scriviamo se si libera un orario.`}</p>
            </Stack>
            <Stack as="ul">
              {items.map((result) => (
                <li key={result._id}>
                  <ResultCard result={result} position={position} needs={needs} filters={filters}>
                    <ButtonLink
                      icon={<Alert20Regular />}
                      to={profilePath(result, filters)}
                    >{t`Lista d’attesa`}</ButtonLink>
                  </ResultCard>
                </li>
              ))}
            </Stack>
            <Pager isInSection page={page} total={total} onChange={(next) => turn({ search, page: next })} />
          </Stack>
        )
      }
    </Loaded>
  );
}
