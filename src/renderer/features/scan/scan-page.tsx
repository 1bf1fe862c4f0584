import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import type { Reservation } from '#contract/models/reservation.ts';
import * as pages from '#domain/pages.ts';
import { fullName } from '#domain/wording.ts';
import { failureMessage } from '#renderer/api/failure.ts';
import { useReservation } from '#renderer/entities/agenda/agenda-reads.ts';
import { agendaPath } from '#renderer/entities/agenda/paths.ts';
import { useBillingProfile } from '#renderer/entities/invoice/use-profile.ts';
import { CodeReader, type CodeSource } from '#renderer/entities/scanner/code-reader.tsx';
import { KeptScanAnswer } from '#renderer/entities/scanner/kept-scan-answer.tsx';
import { ScanAnswer, ScanRefusal } from '#renderer/entities/scanner/scan-answer.tsx';
import { sendCode } from '#renderer/entities/scanner/send-code.ts';
import { infoPath } from '#renderer/entities/site/info-path.ts';
import { NeedsServer } from '#renderer/entities/sync/needs-server.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { formatWhen } from '#renderer/ui/format.ts';
import { Stack } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { useGoBack } from '#renderer/ui/use-go-back.ts';
import { Collect } from './collect.tsx';
import { ScannedInvoice } from './scanned-invoice.tsx';

/** Opened from a reservation it takes that one's code and leaves; otherwise it stays, for one customer after another. */
function Scan({ reservation }: { reservation?: Reservation }): ReactNode {
  const back = reservation ? pages.reservation(reservation._id) : pages.agenda;
  const navigate = useNavigate();
  const goBack = useGoBack(back);
  const [toCollect, setToCollect] = useState<string>();
  const { isSetUp: isInvoicing = false, isAutomatic = false } = useBillingProfile().data ?? {};
  const scan = useMutation({
    mutationFn: (code: string) => sendCode(code, reservation?.performedServiceId),
    meta: { shownInPlace: true },
  });

  async function onCode(code: string, source: CodeSource): Promise<boolean> {
    try {
      const answer = await scan.mutateAsync(code);
      if (!('verdict' in answer) && answer.isToCollect) setToCollect(answer.reservationId);
      // A code that is only queued has validated nothing yet.
      if (reservation && !('verdict' in answer)) {
        // The visit's page has the button for its invoice.
        const next = isInvoicing && !isAutomatic ? back : agendaPath(answer.from);
        await navigate(infoPath(['workDone'], next), { replace: true });
      }
      return true;
    } catch (error) {
      // A slip of the finger is mended where it was made.
      if (reservation && source === 'camera') {
        toast(failureMessage(error), 'danger');
        goBack();
      }
      return false;
    }
  }

  const lead = reservation
    ? `${fullName(reservation.buyer)} · ${formatWhen(reservation.from)}`
    : t`Il codice del cliente convalida la visita e sblocca il tuo incasso.`;
  const withoutCamera = (
    <>
      <NeedsServer>
        <ButtonLink to={pages.devices}>{t`Usa il telefono`}</ButtonLink>
      </NeedsServer>
      <Button appearance="subtle" onClick={goBack}>{t`Indietro`}</Button>
    </>
  );
  return (
    <Page title={t`Scansiona QR`} lead={lead} back={reservation && back} width="narrow">
      <CodeReader onCode={onCode} paused={scan.isPending || toCollect !== undefined} withoutCamera={withoutCamera}>
        {scan.isError && <ScanRefusal error={scan.error} />}
        {scan.data && 'verdict' in scan.data && <KeptScanAnswer scan={scan.data} />}
        {scan.data && !('verdict' in scan.data) && (
          <Stack gap={3}>
            <ScanAnswer
              visit={scan.data}
              action={<ButtonLink to={pages.reservation(scan.data.reservationId)}>{t`Apri`}</ButtonLink>}
            />
            {isInvoicing && <ScannedInvoice reservationId={scan.data.reservationId} />}
          </Stack>
        )}
      </CodeReader>
      {toCollect && <Collect reservationId={toCollect} onClose={() => setToCollect(undefined)} />}
    </Page>
  );
}

function ScanOf({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useReservation(id)} pageTitle={t`Scansiona QR`}>
      {(reservation) => <Scan reservation={reservation} />}
    </Loaded>
  );
}

export default function ScanPage(): ReactNode {
  const id = useSearchParams()[0].get('reservation');
  return id ? <ScanOf id={id} /> : <Scan />;
}
