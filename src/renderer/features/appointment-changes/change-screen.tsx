import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import type { Reservation } from '#contract/models/reservation.ts';
import * as pages from '#domain/pages.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApi } from '#renderer/api/queries.ts';
import { PriceLines } from '#renderer/entities/reservation/price-lines.tsx';
import { ReservationSummary } from '#renderer/entities/reservation/reservation-summary.tsx';
import { WhatAndWhen } from '#renderer/entities/reservation/what-and-when.tsx';
import { Split, Stack } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';

export interface ChangeProps {
  reservation: Reservation;
  now: number;
}

/** A screen that changes the reservation named in the address, with that reservation in view. */
export function ChangeScreen({
  title,
  Change,
}: {
  title: string;
  Change: (props: ChangeProps) => ReactNode;
}): ReactNode {
  const { reservationId: id = '' } = useParams();
  const query = useApi('GET /reservations/:id', { params: { id } });
  const now = useNow();
  return (
    <Page
      title={title}
      lead={query.data && <WhatAndWhen reservation={query.data} />}
      back={pages.appointment(id)}
      width="wide"
    >
      <Loaded query={query}>
        {(reservation) =>
          reservation.state === 'held' ? (
            <Navigate to={pages.checkout(id)} replace />
          ) : (
            <Split>
              <Stack>
                <Change reservation={reservation} now={now} />
              </Stack>
              <ReservationSummary reservation={reservation}>
                <PriceLines
                  price={reservation.materializedService.price}
                  total={reservation.total}
                  refund={reservation.refund}
                />
              </ReservationSummary>
            </Split>
          )
        }
      </Loaded>
    </Page>
  );
}
