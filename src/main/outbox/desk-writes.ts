import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { isScan, seenIn } from '#contract/desk/seen.ts';
import { idsOfChange } from '#domain/desk-ids.ts';
import { readVisitCode, textOfCode } from '#domain/visit-code.ts';
import type { Syncing } from '#main/account/syncing.ts';
import { decide } from '#main/desk/decide.ts';
import type { Shop } from '#main/desk/shop.ts';
import type { Accepted, Verdict } from '#main/desk/verdict.ts';
import type { Log } from '#main/log.ts';
import { noAnswer, PATIENCE_MS } from '#main/protocol/relay.ts';
import { NO_FOOTPRINT, prerequisitesOf } from './dependencies.ts';
import type { DeskRequest } from './desk-request.ts';
import type { Outbox } from './outbox.ts';
import { renameIn } from './renaming.ts';
import { done, kept, notSaved, refusedHere, refusedWith, stillWaiting, wasValidated } from './replies.ts';

/** Enough for any double click or retry. */
const MOST_REMEMBERED = 200;

export interface Write {
  request: DeskRequest;
  /** The same for a repeat of the same wish: see `Idempotency-Key`. */
  repeatKey?: string;
  /** Asks the server by the route itself. */
  forward: (signal?: AbortSignal) => Promise<Response | undefined>;
}

interface Parts {
  outbox: Outbox;
  syncing: Syncing;
  shop: () => Shop | undefined;
  now: () => number;
  userId: string;
  newKey: () => string;
  /** Whether a text names a record that a waiting change creates or changes. */
  concernsWaiting: (text: string) => boolean;
  onSaved: (isWaiting: boolean) => void;
  log: Log;
}

/** A customer's code is kept even with no copy to check it against. */
function uncheckedScan({ body }: DeskRequest): Verdict {
  const read = readVisitCode(String(body.code));
  if (!read) return { verdict: 'refused', code: 'codeUnreadable', problems: {} };
  const code = textOfCode(read);
  return { verdict: 'accepted', body: { ...body, code }, subject: {}, edits: {}, footprint: NO_FOOTPRINT };
}

/** Gives the way to answer a write on one of the desk's routes. */
export function createDeskWrites(parts: Parts): (write: Write) => Promise<Response> {
  const { outbox, syncing, userId, log } = parts;
  const answers = new Map<string, Promise<Response>>();
  /** Forwarded, with no sure answer. Only the server can tell whether a repeat is the first to arrive. */
  const lostOnTheWay = new Set<string>();

  function verdictOn(request: DeskRequest, key: string, madeAt: number): Verdict {
    const shop = parts.shop();
    const verdict = shop && decide(shop, { ...request, madeAt, newId: idsOfChange(hash, userId, key) });
    if (verdict && verdict.verdict !== 'needsServer') return verdict;
    return isScan(request) ? uncheckedScan(request) : { verdict: 'needsServer' };
  }

  function judge(asked: DeskRequest): { request: DeskRequest; key: string; madeAt: number; verdict: Verdict } {
    const [request, key, madeAt] = [renameIn(asked, outbox.renamed()), parts.newKey(), Math.round(parts.now())];
    return { request, key, madeAt, verdict: verdictOn(request, key, madeAt) };
  }

  async function forward({ request, repeatKey, forward: ask }: Write): Promise<Response | undefined> {
    // Any other write is waited for: giving up on it would not undo it.
    const response = await ask(isScan(request) ? AbortSignal.timeout(PATIENCE_MS) : undefined);
    if (repeatKey && !isScan(request) && (!response || response.status >= 500)) lostOnTheWay.add(repeatKey);
    return response;
  }

  async function leaveToServer(write: Write, verdict: Exclude<Verdict, Accepted>): Promise<Response> {
    const refusal = verdict.verdict === 'refused' ? refusedHere(verdict) : undefined;
    if (syncing.isOutOfReach()) return refusal ?? noAnswer();
    // The server knows nothing of what waits, which may be the very reason for the refusal.
    if (refusal && (outbox.free().length > 0 || !syncing.isAnswering())) return refusal;
    if (parts.concernsWaiting(JSON.stringify(write.request))) return stillWaiting();
    return (await forward(write)) ?? (isScan(write.request) ? refusal : undefined) ?? noAnswer();
  }

  /** A code that is shown twice is one scan. */
  const isScannedAlready = ({ route, id }: DeskRequest, { body, answer }: Accepted): boolean =>
    answer
      ? wasValidated(answer) && Object.keys(body).every((name) => name === 'code' || name === 'performedStatus')
      : outbox
          .free()
          .some(({ change }) => change.route === route && change.id === id && isDeepStrictEqual(change.body, body));

  async function carryOut(write: Write): Promise<Response> {
    const { repeatKey } = write;
    if (repeatKey && lostOnTheWay.has(repeatKey)) return (await forward(write)) ?? noAnswer();
    const deadline = performance.now() + PATIENCE_MS;
    // Judged on a copy that is behind the screen, a good change would come back as stale.
    await syncing.catchUp();

    let judged = judge(write.request);
    if (judged.verdict.verdict !== 'accepted' && syncing.isAnswering()) {
      // The copy may be behind, and what goes round the outbox could not be sent again after a restore.
      await syncing.refresh();
      judged = judge(write.request);
    }
    const { request, key, madeAt, verdict } = judged;
    if (verdict.verdict !== 'accepted') return leaveToServer(write, verdict);
    const { answer, body, subject, edits, footprint } = verdict;
    if (isScan(request) && isScannedAlready(request, verdict)) {
      const isUpToServer = syncing.isAnswering() && outbox.free().length === 0;
      return (isUpToServer ? await forward(write) : undefined) ?? kept(request, answer);
    }

    try {
      outbox.add({
        key,
        change: { ...request, body, madeAt, seen: seenIn(subject, { route: request.route, body }) },
        after: prerequisitesOf(footprint, outbox.free()),
        footprint,
        edits,
        ...(repeatKey && { asked: { key: repeatKey, answer } }),
      });
    } catch (error) {
      log.error('save change', error);
      return notSaved(error);
    }
    const heard = await syncing.deliver(key, deadline - performance.now());
    parts.onSaved(!heard);
    if (!heard) return kept(request, answer);
    if (heard.outcome === 'refused') return refusedWith(heard.refusal);
    const last = heard.answer ?? (answer && renameIn(answer, heard.renamed));
    return last || !isScan(request) ? done(last) : kept(request);
  }

  /** For a repeat that comes after a restart. */
  function earlierAnswer({ request, repeatKey }: Write): Response | undefined {
    const entry = [...outbox.unsent(), ...outbox.sent()].find(({ asked }) => asked && asked.key === repeatKey);
    if (!entry) return undefined;
    const answer = entry.asked?.answer;
    if (entry.refusal) return refusedWith(entry.refusal);
    return entry.sentAt && answer ? done(answer) : kept(request, answer);
  }

  return async (write) => {
    const { repeatKey } = write;
    if (!repeatKey) return carryOut(write);
    const answer = answers.get(repeatKey) ?? Promise.resolve(earlierAnswer(write) ?? carryOut(write));
    answers.set(repeatKey, answer);
    for (const oldest of answers.keys()) if (answers.size > MOST_REMEMBERED) answers.delete(oldest);
    let isSaved = false;
    try {
      const response = await answer;
      isSaved = response.ok;
      return response.clone();
    } finally {
      if (!isSaved) answers.delete(repeatKey);
    }
  };
}
