import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Clash } from '#contract/desktop/conflicts.ts';
import { Chip } from '#renderer/ui/buttons.tsx';
import { formatWhen } from '#renderer/ui/format.ts';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { ChoiceButton } from './choice-button.tsx';
import { timeLabel } from './choice-words.ts';
import styles from './conflicts.module.css';
import { InTheWay } from './in-the-way.tsx';

type Start = number | null;

interface SeriesDatesProps {
  clashes: Clash[];
  /** False when every date clashes: leaving them all out would be giving up. */
  hasOtherDates: boolean;
  onChoose: (starts: Start[]) => void;
  /** Beside the button that saves. */
  children: ReactNode;
}

/** Each date that clashes moves or is left out. The others stay. */
export function SeriesDates({ clashes, hasOtherDates, onChoose, children }: SeriesDatesProps): ReactNode {
  const [picked, setPicked] = useState<Record<number, Start>>({});
  const starts = clashes.map(({ from, freeTimes }) => {
    const start = picked[from];
    return start === null || (start && freeTimes.includes(start)) ? start : (freeTimes[0] ?? null);
  });
  return (
    <>
      {clashes.map((clash, index) => (
        <fieldset key={clash.from} className={styles.group}>
          <legend>{formatWhen(clash.from)}</legend>
          <Stack gap={2}>
            <InTheWay clash={clash} />
            <Row gap={2}>
              {[...clash.freeTimes.toSorted((a, b) => a - b), null].map((start) => (
                <Chip
                  key={start}
                  pressed={start === starts[index]}
                  onClick={() => setPicked({ ...picked, [clash.from]: start })}
                >
                  {start ? timeLabel(start, clash.from) : t`Salta questa data`}
                </Chip>
              ))}
            </Row>
          </Stack>
        </fieldset>
      ))}
      <Row gap={2}>
        {(hasOtherDates || starts.some(Boolean)) && (
          <ChoiceButton appearance="primary" onChoose={() => onChoose(starts)}>{t`Salva la serie così`}</ChoiceButton>
        )}
        {children}
      </Row>
    </>
  );
}
