import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Case } from '#contract/models/case.ts';
import { formatMoney, formatWhen } from '#renderer/ui/format.ts';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { Notice, Pill } from '#renderer/ui/notice.tsx';
import { Stars } from '#renderer/ui/stars.tsx';

export function CaseVerdict({ of: { verdict } }: { of: Pick<Case, 'verdict'> }): ReactNode {
  return (
    verdict && (
      <Notice title={verdict.text}>
        {verdict.reason && (
          <p className="written">
            {t`La motivazione di Premura:`} «{verdict.reason}»
          </p>
        )}
      </Notice>
    )
  );
}

/** What a case is about, where that is a review or a payment. */
export function CaseSubject({ of: { review, dispute } }: { of: Pick<Case, 'review' | 'dispute'> }): ReactNode {
  if (review) {
    return (
      <Card as="section" gap={2}>
        <Row spread>
          <h2 className="plain">{t`La recensione`}</h2>
          {review.isHidden && <Pill>{t`Nascosta`}</Pill>}
          <Stars rating={review.rating} />
        </Row>
        <p className="written">{review.review}</p>
        {review.reply && (
          <p className="muted written">
            {t`Risposta del professionista`}: {review.reply}
          </p>
        )}
      </Card>
    );
  }
  if (!dispute) return null;
  const amount = formatMoney(dispute.amount);
  const when = dispute.answeredAt && formatWhen(dispute.answeredAt);
  return (
    <Card as="section" gap={2}>
      <h2 className="plain">{t`La banca chiede indietro ${amount}`}</h2>
      <p>{dispute.reason}</p>
      {when && <small className="muted">{t`Le abbiamo risposto ${when}.`}</small>}
    </Card>
  );
}
