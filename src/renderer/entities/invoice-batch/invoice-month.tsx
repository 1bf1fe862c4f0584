import { Button } from '@fluentui/react-components';
import { DocumentMultiple20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { InvoiceBatch } from '#contract/endpoints/invoice-batch.ts';
import type { Month } from '#domain/time.ts';
import { apiQuery, useApi } from '#renderer/api/queries.ts';
import { formatMonth } from '#renderer/ui/format.ts';
import { Modal } from '#renderer/ui/modal.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { BatchForm } from './batch-form.tsx';
import { BatchProgress, BatchResult } from './batch-result.tsx';

const PROGRESS_EVERY_MS = 500;

const isRunning = (batch: InvoiceBatch | undefined): batch is InvoiceBatch =>
  batch !== undefined && batch.done < batch.total;

/** Invoices all of a month. It shows nothing when there is nothing to do, and must stay mounted to show its result. */
export function InvoiceMonth({ month }: { month: Month }): ReactNode {
  const [step, setStep] = useState<'choosing' | 'following' | null>(null);
  const batch = useQuery({
    ...apiQuery('GET /invoice-batch'),
    refetchInterval: ({ state }) => isRunning(state.data) && PROGRESS_EVERY_MS,
  });
  const { done = 0, total = 0 } = batch.data ?? {};
  const isBusy = isRunning(batch.data);
  const plan = useApi('GET /invoice-batch/plan', { query: { period: month } }, { enabled: !isBusy });
  const name = formatMonth((step === 'following' && batch.data?.month) || month);
  // A batch may start with no answer to say so, or in another tab: the choice then gives way to it.
  const latestNow = JSON.stringify([batch.data?.month, total, done, batch.data?.issuedAmount]);
  const [latestThen, setLatestThen] = useState<string>();
  if (step === 'choosing' && latestThen && latestThen !== latestNow) setStep('following');
  function open(): void {
    setLatestThen(batch.data && latestNow);
    setStep(isBusy ? 'following' : 'choosing');
  }
  const close = (): void => setStep(null);

  return (
    <>
      {(isBusy || plan.data?.length !== 0) && (
        <Button appearance="primary" icon={<DocumentMultiple20Regular />} onClick={open}>
          {isBusy ? t`Emissione in corso: ${done} di ${total}` : t`Fattura tutto il mese`}
        </Button>
      )}
      {step && (
        <Modal title={t`Fatture di ${name}`} onClose={close}>
          {step === 'choosing' ? (
            <Loaded query={plan}>
              {(sales) => (
                <BatchForm
                  month={month}
                  plan={sales}
                  onCancel={close}
                  onStarted={() => batch.refetch().then(() => setStep((shown) => shown && 'following'))}
                />
              )}
            </Loaded>
          ) : (
            <Loaded query={batch}>
              {(latest) =>
                latest.done < latest.total ? (
                  <BatchProgress batch={latest} />
                ) : (
                  <BatchResult batch={latest} onClose={close} />
                )
              }
            </Loaded>
          )}
        </Modal>
      )}
    </>
  );
}
