import { Button } from '@fluentui/react-components';
import { Dismiss20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import type { ValidatedVisit } from '#contract/models/reservation.ts';
import { KeptScanAnswer } from '#renderer/entities/scanner/kept-scan-answer.tsx';
import { ScanAnswer, ScanRefusal } from '#renderer/entities/scanner/scan-answer.tsx';
import { type KeptScan, sendCode } from '#renderer/entities/scanner/send-code.ts';
import { useReader } from '#renderer/entities/scanner/use-reader.ts';
import { Notice } from '#renderer/ui/notice.tsx';
import { Collect } from './collect.tsx';
import styles from './reader-answers.module.css';

/** A reader on a stand reads again for as long as the code is in front of it. */
const SAME_READ_MS = 3000;
const SHOWN_MS = { good: 10_000, bad: 60_000 };

type Answer = { code: string | null } & (
  | { kind: 'damaged' | 'waiting' }
  | { kind: 'refused'; error: unknown }
  | { kind: 'kept'; scan: KeptScan }
  | { kind: 'validated'; visit: ValidatedVisit }
);

const reservationToCollect = (answer: Answer): string | undefined =>
  answer.kind === 'validated' && answer.visit.isToCollect ? answer.visit.reservationId : undefined;

const isOpen = (answer: Answer): boolean => answer.kind === 'waiting' || reservationToCollect(answer) !== undefined;

/** A dialog that opened by itself would take the keys of somebody who is writing. */
const isAtWork = (): boolean =>
  document.querySelector('[aria-modal=true], :is(input, textarea, select):focus') !== null;

async function answerTo(code: string): Promise<Answer> {
  try {
    const sent = await sendCode(code);
    return 'verdict' in sent ? { code, kind: 'kept', scan: sent } : { code, kind: 'validated', visit: sent };
  } catch (error) {
    return { code, kind: 'refused', error };
  }
}

interface AnswerProps {
  answer: Answer;
  onCollect: (reservationId: string) => void;
  onClose: () => void;
}

function AnswerCard({ answer, onCollect, onClose }: AnswerProps): ReactNode {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (isOpen(answer)) return undefined;
    const isGood =
      answer.kind === 'kept'
        ? answer.scan.verdict === 'verified'
        : answer.kind === 'validated' && !answer.visit.alreadyValidated;
    const timer = setTimeout(() => close(), SHOWN_MS[isGood ? 'good' : 'bad']);
    return () => clearTimeout(timer);
  }, [answer]);
  const id = reservationToCollect(answer);
  const collect = id && <Button appearance="primary" onClick={() => onCollect(id)}>{t`Incassa`}</Button>;

  return (
    <div className={styles.answer}>
      {answer.kind === 'waiting' && <Notice>{t`Controllo del codice…`}</Notice>}
      {answer.kind === 'damaged' && (
        <Notice tone="danger" title={t`Il codice è arrivato incompleto`}>{t`Leggilo di nuovo.`}</Notice>
      )}
      {answer.kind === 'refused' && <ScanRefusal error={answer.error} />}
      {answer.kind === 'kept' && <KeptScanAnswer scan={answer.scan} />}
      {answer.kind === 'validated' && <ScanAnswer visit={answer.visit} action={collect} />}
      <Button appearance="subtle" icon={<Dismiss20Regular />} aria-label={t`Chiudi l’esito`} onClick={onClose} />
    </div>
  );
}

/** Validates what a QR reader types on any screen, and answers in a corner, leaving the focus where it is. */
export default function ReaderAnswers(): ReactNode {
  const [answers, setAnswers] = useState<Answer[]>([]);
  const [collecting, setCollecting] = useState<string>();
  const lastRead = useRef({ code: '', at: 0 });

  async function validate(code: string): Promise<void> {
    const answer = await answerTo(code);
    if (answer.kind === 'refused') lastRead.current.at = 0;
    setAnswers((before) => [...before.filter((each) => each.code !== code), answer]);
    if (!isAtWork()) setCollecting((open) => open ?? reservationToCollect(answer));
  }

  useReader((code) => {
    const last = lastRead.current;
    lastRead.current = { code: code ?? '', at: Date.now() };
    if (code === last.code && Date.now() - last.at < SAME_READ_MS) return;
    // The next customer's code clears the corner, but not of money that is still to be taken.
    const stays = (each: Answer): boolean => each.code !== code && isOpen(each);
    setAnswers((before) => [...before.filter(stays), { code, kind: code ? 'waiting' : 'damaged' }]);
    if (code) void validate(code);
  });

  function endCollecting(): void {
    setAnswers((before) => before.filter((each) => reservationToCollect(each) !== collecting));
    setCollecting(undefined);
  }

  return (
    <>
      {/* Outside the app's root, which an open dialog hides from screen readers. */}
      {createPortal(
        <div
          className={`${styles.corner} no-print`}
          aria-live="polite"
          data-tabster-never-hide
          onMouseDownCapture={(event) => event.preventDefault()}
        >
          {answers.map((answer) => (
            <AnswerCard
              key={answer.code}
              answer={answer}
              onCollect={setCollecting}
              onClose={() => setAnswers((before) => before.filter((each) => each !== answer))}
            />
          ))}
        </div>,
        document.body,
      )}
      {collecting && <Collect key={collecting} reservationId={collecting} onClose={endCollecting} />}
    </>
  );
}
