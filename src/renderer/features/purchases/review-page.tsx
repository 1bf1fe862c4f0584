import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import type { Reservation } from '#contract/models/reservation.ts';
import { can } from '#domain/life-cycle.ts';
import { STARS, TEXT_LIMIT } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { readText, required } from '#domain/readers.ts';
import { mayYetHappen } from '#domain/reservation.ts';
import { api } from '#renderer/api/api.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApi } from '#renderer/api/queries.ts';
import { ReviewCard } from '#renderer/entities/professional/review-card.tsx';
import { RefundNotice } from '#renderer/entities/reservation/cancellation.tsx';
import { PriceLines } from '#renderer/entities/reservation/price-lines.tsx';
import { ReservationSummary } from '#renderer/entities/reservation/reservation-summary.tsx';
import { infoPath } from '#renderer/entities/site/info-path.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextAreaField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Card, Split, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { openPath } from '#renderer/ui/whereabouts.ts';
import { StarPicker } from './star-picker.tsx';

function ReviewForm({ reservation }: { reservation: Reservation }): ReactNode {
  const { performedServiceId, state } = reservation;
  const navigate = useNavigate();
  const isAllowed = can('review', reservation, useNow());
  const form = useForm({
    keepAs: `review-${performedServiceId}`,
    initial: { rating: STARS.default, review: '' },
    check: ({ review }) => ({ review: required(readText(review, TEXT_LIMIT.description)) }),
    async submit(values) {
      const screen = openPath();
      await api.call('POST /reviews', { body: { ...values, performedServiceId } });
      if (openPath() !== screen) return toast(t`Grazie per la tua recensione`);
      await navigate(infoPath(['reviewThanks', 'reviewHelpsOthers'], pages.purchases), { replace: true });
    },
  });

  return (
    <Stack>
      {!isAllowed && (
        <Notice title={t`Si recensiscono solo le visite svolte`}>
          {mayYetHappen(state)
            ? t`Potrai inviarla quando la visita sarà convalidata: con il tuo QR code o, dal giorno dopo, confermandola dall’appuntamento.`
            : t`Questo appuntamento non ha avuto luogo.`}
        </Notice>
      )}
      <RefundNotice reservation={reservation} />
      {(isAllowed || mayYetHappen(state)) && (
        <Card>
          <Form form={form}>
            <StarPicker {...form.field('rating')} />
            <TextAreaField
              {...form.field('review')}
              rows={6}
              label={t`Com’è andata?`}
              hint={t`Sarà pubblica, con il servizio, il tuo nome e l’iniziale del cognome. Evita dettagli sulla tua salute.`}
            />
            <SubmitButton
              disabled={!isAllowed || form.values.review.trim() === ''}
            >{t`Invia la recensione`}</SubmitButton>
          </Form>
        </Card>
      )}
    </Stack>
  );
}

function WrittenReview({ performedServiceId }: { performedServiceId: string }): ReactNode {
  const reviews = useApi('GET /reviews', { query: { performedServiceId, limit: 1 } });
  return (
    <Stack>
      <Notice tone="success">{t`Hai già lasciato una recensione per questo servizio`}</Notice>
      <Loaded query={reviews} rows={2}>
        {([review]) =>
          review ? (
            <ReviewCard review={review} />
          ) : (
            <Notice tone="warning">{t`La nostra assistenza l’ha nascosta. Scrivici se vuoi sapere perché.`}</Notice>
          )
        }
      </Loaded>
    </Stack>
  );
}

export default function ReviewPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApi('GET /performed-services/:id/reservation', { params: { id } });
  return (
    <Page title={t`La tua recensione`} back={pages.purchases} width="wide">
      <Loaded query={query}>
        {(reservation) => (
          <Split side="start">
            <ReservationSummary reservation={reservation}>
              <PriceLines
                price={reservation.materializedService.price}
                total={reservation.total}
                refund={reservation.refund}
              />
              <ButtonLink to={pages.appointment(reservation._id)}>{t`Vai all’appuntamento`}</ButtonLink>
            </ReservationSummary>
            {reservation.reviewId ? (
              <WrittenReview performedServiceId={id} />
            ) : (
              <ReviewForm reservation={reservation} />
            )}
          </Split>
        )}
      </Loaded>
    </Page>
  );
}
