import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Wait } from '#contract/endpoints/waiting-list.ts';
import { checkoutLink } from '#domain/links.ts';
import { fullName } from '#domain/wording.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { placeInLine } from '#renderer/entities/slot/place-in-line.ts';
import { bookingPath } from '#renderer/entities/slot/start-checkout.ts';
import { ActionButton, ButtonLink } from '#renderer/ui/buttons.tsx';
import { formatDay, formatTime } from '#renderer/ui/format.ts';
import { Card, Row, Stack } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';

function WaitCard({ wait }: { wait: Wait }): ReactNode {
  const { _id: id, day, freedFrom: from } = wait;
  const leave = useMutation({
    mutationFn: () => api.call('DELETE /waiting-list/:id', { params: { id } }),
    onSuccess: () => toast(t`Non sei più in lista d’attesa.`),
  });
  const time = from && formatTime(from);
  return (
    <Card as="li">
      <Row spread>
        <Stack gap={1}>
          <h3 className="sentence">
            <Link to={bookingPath({ ...wait, from: day })}>{formatDay(day)}</Link>
          </h3>
          <p>
            {wait.serviceName} · {fullName(wait.professional)}
          </p>
          <small className="muted">{from ? t`Si è liberato un posto` : placeInLine(wait.position)}</small>
        </Stack>
        <Row gap={2}>
          {from && time && (
            <ButtonLink to={checkoutLink({ ...wait, from })} appearance="primary">{t`Prenota alle ${time}`}</ButtonLink>
          )}
          <ActionButton appearance="secondary" busy={leave.isPending} onClick={() => leave.mutate()}>
            {t`Esci dalla lista`}
          </ActionButton>
        </Row>
      </Row>
    </Card>
  );
}

export function WaitingList(): ReactNode {
  return (
    <Loaded query={useApi('GET /waiting-list')} rows={0}>
      {(waits) =>
        waits.length > 0 && (
          <Stack as="section" gap={3} aria-label={t`Lista d’attesa`}>
            <h2>{t`In lista d’attesa`}</h2>
            <Stack as="ul" gap={3}>
              {waits.map((wait) => (
                <WaitCard key={wait._id} wait={wait} />
              ))}
            </Stack>
          </Stack>
        )
      }
    </Loaded>
  );
}
