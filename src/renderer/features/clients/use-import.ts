import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { ClientImport, ImportOptions, RowChoice, SheetChoice } from '#contract/models/client-import.ts';
import { IMPORT_LIMIT } from '#domain/client-import.ts';
import { api } from '#renderer/api/api.ts';
import { failedWith } from '#renderer/api/failure.ts';
import { sizeProblem } from '#renderer/ui/file-size.ts';

type Choices = Omit<ImportOptions, 'preview'>;

export interface ImportWork {
  choices: Choices;
  /** The last preview, which stays while the next is read. */
  answer?: ClientImport;
  /** The answer is of earlier choices. */
  isStale: boolean;
  error: Error | null;
  retry: () => void;
  choose: (change: Choices) => void;
  chooseSheet: (change: SheetChoice) => void;
  chooseRow: (choice: RowChoice) => void;
  saving: UseMutationResult<ClientImport, Error, ClientImport>;
}

/** Each preview sends the file again, and the arrow keys change a select at every step. */
const PAUSE_MS = 400;

const isSavedInParts = ({ added, known }: ClientImport): boolean => added + known > IMPORT_LIMIT.savedAtOnce;

/** What is saved is what was shown, guesses included. */
const shownIn = ({ sheets }: ClientImport): SheetChoice[] =>
  sheets.map(({ sheet, included, headerRow, columns }) => ({
    sheet,
    included,
    headerRow,
    columns: columns.map(({ column, meaning }) => ({ column, meaning })),
  }));

export function useImport(chosen: File): ImportWork {
  const [choices, setChoices] = useState<Choices>({});
  const [shown, setShown] = useState<{ answer: ClientImport; choices: Choices }>();
  const copy = useRef<File>(undefined);
  const choose = (change: Choices): void => setChoices({ ...choices, ...change });

  /** From a copy, since a browser refuses to send a file that was edited after it was chosen. */
  async function send(body: ImportOptions): Promise<ClientImport> {
    const problem = sizeProblem(chosen);
    if (problem) throw new RangeError(problem);
    copy.current ??= new File([await chosen.arrayBuffer()], chosen.name);
    return api.call('POST /clients/import', { file: copy.current, body });
  }

  const { mutate: preview, error } = useMutation({
    meta: { shownInPlace: true },
    mutationFn: (sent: Choices) => send({ ...sent, preview: true }),
  });
  const saving = useMutation({
    mutationFn(answer: ClientImport) {
      const save = (): Promise<ClientImport> => send({ ...choices, sheets: shownIn(answer) });
      // An import that broke off is completed by another, which adds only what is missing.
      return save().catch((failure: unknown) =>
        failedWith(failure, 'requestInterrupted') ? save() : Promise.reject(failure),
      );
    },
    onSettled(_saved, failure, answer) {
      if (failure && isSavedInParts(answer)) choose({});
    },
  });

  useEffect(() => {
    const read = (): void => preview(choices, { onSuccess: (answer) => setShown({ answer, choices }) });
    const timer = setTimeout(read, choices.sheets || choices.rows ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [choices, preview]);

  return {
    choices,
    answer: shown?.answer,
    isStale: shown?.choices !== choices,
    error,
    retry: () => choose({}),
    choose,
    chooseSheet(change) {
      const { sheets = [] } = choices;
      const before = sheets.find(({ sheet }) => sheet === change.sheet);
      choose({ sheets: [...sheets.filter((sheet) => sheet !== before), { ...before, ...change }] });
    },
    chooseRow(choice) {
      const others = (choices.rows ?? []).filter(({ sheet, row }) => sheet !== choice.sheet || row !== choice.row);
      choose({ rows: [...others, choice] });
    },
    saving,
  };
}
