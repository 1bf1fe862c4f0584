import { Star24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Review } from '#contract/models/professional.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { ReportButton } from '#renderer/entities/case/report-button.tsx';
import { ReviewCard } from '#renderer/entities/professional/review-card.tsx';
import { useMe } from '#renderer/entities/workspace/use-me.ts';
import { type MeProps, WithMe } from '#renderer/entities/workspace/with-me.tsx';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { Rating } from '#renderer/ui/stars.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { Reply } from './reply.tsx';

function Report({ review }: { review: Review }): ReactNode {
  return <ReportButton of={{ reviewId: review._id }}>{t`Segnala`}</ReportButton>;
}

function Reviews({ me }: MeProps): ReactNode {
  const [page, setPage] = useState(1);
  const reviews = useApiList('GET /reviews', { query: { professionalId: me._id, page } }, { keepPrevious: true });
  return (
    <Loaded query={reviews}>
      {({ items, total }) =>
        total === 0 ? (
          <Empty icon={<Star24Regular />} title={t`Ancora nessuna recensione`}>
            {t`Scansiona il codice QR a ogni visita: da quel momento il cliente può scriverne una.`}
          </Empty>
        ) : (
          <Stack gap={3}>
            {items.map((review) => (
              <ReviewCard key={review._id} review={review}>
                {review.reply === null ? (
                  <Reply review={review} aside={<Report review={review} />} />
                ) : (
                  <Row>
                    <Report review={review} />
                  </Row>
                )}
              </ReviewCard>
            ))}
            <Pager page={page} total={total} onChange={setPage} />
          </Stack>
        )
      }
    </Loaded>
  );
}

export default function ReviewsPage(): ReactNode {
  const me = useMe().data;
  return (
    <Page
      title={t`Le tue recensioni`}
      lead={me && me.reviewsCount > 0 && <Rating rating={me.rating} count={me.reviewsCount} />}
    >
      <WithMe Content={Reviews} />
    </Page>
  );
}
