import { hash, randomUUID } from 'node:crypto';
import { type ApiClient, ApiFailure } from '#contract/client.ts';
import type { OfflineScan, RefusedScan } from '#contract/desktop/models.ts';
import { type ErrorCode, ERRORS } from '#contract/errors.ts';
import { refusalOf } from '#domain/life-cycle.ts';
import { msg } from '#domain/message.ts';
import * as pages from '#domain/pages.ts';
import { qrTextOf, readVisitCode } from '#domain/visit-code.ts';
import { type AlertParts } from './alerts.ts';
import type { WaitingScan } from './local-state.ts';

export interface ScanQueue {
  /** Judges a code by the cache, and queues it unless it is surely of no use. */
  take(scan: Pick<WaitingScan, 'code' | 'performedServiceId'>): OfflineScan;
  /** Sends what waits, oldest first, and throws if the server cannot be reached. */
  deliver(signal: () => AbortSignal): Promise<void>;
  waiting(): number;
  refused(): RefusedScan[];
  dismiss(id: string): void;
}

/** These say nothing against the code, which is tried again later. */
const NOT_NOW = [401, 408, 429];

export function createScanQueue(parts: AlertParts & { api: ApiClient; onChange: () => void }): ScanQueue {
  const { localState, cache, settings, notify, api, onChange } = parts;

  function refuse(code: ErrorCode): OfflineScan {
    const [status, message] = ERRORS[code];
    return { verdict: 'refused', status, code, message: settings.say(message) };
  }

  function enqueue(scan: Omit<WaitingScan, 'id' | 'scannedAt'>): void {
    const { waiting } = localState.read();
    if (
      waiting.some(
        ({ code, performedServiceId }) => code === scan.code && performedServiceId === scan.performedServiceId,
      )
    )
      return;
    localState.update({ waiting: [...waiting, { ...scan, id: randomUUID(), scannedAt: cache.now() }] });
    onChange();
  }

  const take: ScanQueue['take'] = ({ code: text, performedServiceId: expected }) => {
    const code = readVisitCode(text);
    if (!code) return refuse('codeUnreadable');
    if (code.kind === 'short') {
      const reservationId = (expected && cache.visit(expected)?.reservation._id) ?? null;
      enqueue({ code: code.code, reservationId, ...(expected && { performedServiceId: expected }) });
      return { verdict: 'unchecked' };
    }

    if (expected && expected !== code.performedServiceId) return refuse('codeWrong');
    const known = cache.visit(code.performedServiceId);
    const scan = {
      code: qrTextOf(code.performedServiceId, code.secret),
      reservationId: known?.reservation._id ?? null,
    };
    if (known && hash('sha256', code.secret) !== known.secretHash) return refuse('codeWrong');
    // It may have been booked, or paid, since the last sync.
    if (!known || known.reservation.state === 'held') {
      enqueue(scan);
      return { verdict: 'unchecked' };
    }

    const { reservation } = known;
    const { _id, from, buyer, paysAtShop } = reservation;
    const visit = {
      _id,
      from,
      buyer: { firstName: buyer.firstName, lastName: buyer.lastName },
      ...(paysAtShop && { paysAtShop }),
    };
    if (reservation.state === 'performed') return { verdict: 'alreadyValidated', visit };
    const refusal = refusalOf(paysAtShop ? 'markDone' : 'validate', reservation, cache.now());
    if (refusal) return refuse(refusal);
    enqueue(scan);
    return { verdict: 'verified', visit };
  };

  /** A scan whose answer was lost is sent again, which the server takes as a harmless repeat. */
  async function failureOf(
    { code, performedServiceId: id }: WaitingScan,
    signal: AbortSignal,
  ): Promise<ApiFailure | null> {
    try {
      await (id
        ? api.call('PUT /performed-services/:id', {
            params: { id },
            body: { performedStatus: 'performed', code },
            signal,
          })
        : api.call('POST /scans', { body: { code }, signal }));
      return null;
    } catch (error) {
      if (error instanceof ApiFailure && error.code !== 'offline') return error;
      throw error;
    }
  }

  function settle({ id, scannedAt, reservationId }: WaitingScan, reason?: string): void {
    const { waiting, refused } = localState.read();
    localState.update({
      waiting: waiting.filter((scan) => scan.id !== id),
      refused: reason ? [...refused, { id, scannedAt, reservationId, reason }] : refused,
    });
    onChange();
    if (!reason) return;
    const title = settings.say(msg('Una scansione non è stata accettata'));
    notify({ title, body: reason, path: reservationId ? pages.reservation(reservationId) : pages.agenda });
  }

  return {
    take,
    async deliver(signal) {
      for (const scan of localState.read().waiting) {
        const failure = await failureOf(scan, signal());
        signal().throwIfAborted();
        if (!failure || (failure.status < 500 && !NOT_NOW.includes(failure.status))) settle(scan, failure?.message);
      }
    },
    waiting: () => localState.read().waiting.length,
    refused: () => localState.read().refused,
    dismiss(id) {
      localState.update({ refused: localState.read().refused.filter((scan) => scan.id !== id) });
      onChange();
    },
  };
}
