import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Choice, Conflict, Remedy } from '#contract/desktop/conflicts.ts';
import { ClientPicker } from '#renderer/entities/client/client-picker.tsx';
import { Row } from '#renderer/ui/layout.tsx';
import { ChoiceButton } from './choice-button.tsx';
import { choiceLabel } from './choice-words.ts';
import styles from './conflicts.module.css';
import { DiscardDialog } from './discard-dialog.tsx';
import { InTheWay } from './in-the-way.tsx';
import { OtherTimeDialog } from './other-time-dialog.tsx';
import { SeriesDates } from './series-dates.tsx';
import type { Settle } from './use-settling.ts';

function promptOf({ cause, clashes, placing }: Conflict): string | undefined {
  if (cause === 'serviceGone') return t`Usa un altro servizio`;
  if (!placing || clashes.length === 0) return undefined;
  if (clashes[0]?.hasHappened) return t`È già avvenuto: scegli solo dove segnarlo in agenda`;
  return cause === 'timeTaken' ? t`Gli orari liberi più vicini` : t`Rimettilo in agenda a un orario libero`;
}

const startOf = (choice: Choice): number => (choice.kind === 'place' ? choice.from : 0);

export function Choices({ conflict, settle }: { conflict: Conflict; settle: Settle }): ReactNode {
  const { cause, choices, clashes, placing, takesAnyClient, deed, shown } = conflict;
  const { who } = deed;
  const [dialog, setDialog] = useState<'time' | 'client' | 'discard'>();
  const choose = (remedy: Remedy): Promise<void> => settle(conflict, { ...remedy, shown });
  const close = (): void => setDialog(undefined);
  const remedies = choices
    .filter((choice) => choice.kind !== 'discard' && choice.kind !== 'placeDates')
    .toSorted((a, b) => startOf(a) - startOf(b));
  const prompt = remedies.length > 0 && promptOf(conflict);
  // Nothing is urged where the choices are equals, or where money or a person may be entered twice.
  const urged = !prompt && !takesAnyClient && cause !== 'moneyChanged' && remedies.length < 3 && remedies[0];
  const isAnOption = cause === 'moneyChanged' || cause === 'changed' || remedies.length === 0;

  const discard = (
    <ChoiceButton
      appearance={isAnOption && !choices.some(({ kind }) => kind === 'placeDates') ? 'secondary' : 'subtle'}
      onChoose={() => (cause === 'scanRefused' ? void choose({ kind: 'discard' }) : setDialog('discard'))}
    >
      {choiceLabel(conflict, { kind: 'discard', shown })}
    </ChoiceButton>
  );

  return (
    <>
      {choices.some(({ kind }) => kind === 'placeDates') ? (
        <SeriesDates
          clashes={clashes}
          hasOtherDates={clashes.length < (deed.dates ?? 0)}
          onChoose={(starts) => void choose({ kind: 'placeDates', starts })}
        >
          {discard}
        </SeriesDates>
      ) : (
        <>
          {clashes.map((clash) => (
            <InTheWay key={clash.from} clash={clash} />
          ))}
          <fieldset className={styles.group}>
            <legend className={prompt ? undefined : 'visually-hidden'}>{prompt || t`Che cosa vuoi fare?`}</legend>
            <Row gap={2}>
              {remedies.map((choice) => (
                <ChoiceButton
                  key={JSON.stringify({ ...choice, shown: '' })}
                  appearance={choice === urged ? 'primary' : 'secondary'}
                  onChoose={() => void choose(choice)}
                >
                  {choiceLabel(conflict, choice)}
                </ChoiceButton>
              ))}
              {placing && <ChoiceButton onChoose={() => setDialog('time')}>{t`Un altro orario…`}</ChoiceButton>}
              {takesAnyClient && (
                <ChoiceButton onChoose={() => setDialog('client')}>{t`Cerca in rubrica…`}</ChoiceButton>
              )}
              {discard}
            </Row>
          </fieldset>
        </>
      )}
      {dialog === 'time' && placing && (
        <OtherTimeDialog
          placing={placing}
          from={clashes[0]?.freeTimes[0] ?? deed.from ?? deed.madeAt}
          onPick={(from) => choose({ kind: 'place', from })}
          onClose={close}
        />
      )}
      {dialog === 'client' && (
        <ClientPicker
          title={who ? t`Qual è la scheda di ${who}?` : t`Scegli il cliente`}
          onPick={({ _id: clientId, name, phoneNumber: phone }) => {
            close();
            void choose({ kind: 'useClient', clientId, name, phone });
          }}
          onClose={close}
        />
      )}
      {dialog === 'discard' && (
        <DiscardDialog conflict={conflict} onConfirm={() => choose({ kind: 'discard' })} onClose={close} />
      )}
    </>
  );
}
