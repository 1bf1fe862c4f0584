import { i18n } from '@lingui/core';
import { useState } from 'react';
import { ApiFailure } from '#contract/client.ts';
import { describeProblem, isProblem, type Reading } from '#domain/problems.ts';
import { failedWith, failureMessage } from '#renderer/api/failure.ts';
import { refreshed } from '#renderer/api/refresh.ts';
import type { Captions } from './captions.ts';
import { differing, type Edits, namesIn, overtaken, typedSince, withChanges } from './edits.ts';
import { useKept } from './use-kept.ts';

/** A domain reader's result, or a message of the screen's own. */
type Finding = Reading<unknown> | string | false | null | undefined;
type Findings<Values> = { [Name in keyof Values]?: Finding };

function messageOf(finding: Finding): string | undefined {
  if (!finding || typeof finding === 'string') return finding || undefined;
  return isProblem(finding) ? describeProblem(finding, i18n) : undefined;
}

interface FormOptions<Values> {
  initial: Values;
  check?: (values: Values) => Findings<Values>;
  /** `edited` holds only the fields that differ from `initial`. */
  submit: (values: Values, edited: Partial<Values>) => unknown;
  /** The subject under which what was typed is kept for this account, through Back and reload. */
  keepAs?: string;
  /** Says that `initial` is a saved record. A field that is saved elsewhere while edited here then asks for a choice. */
  record?: Captions<Values>;
}

/** A field with two versions, which keeps the form from being sent until one is chosen. */
export interface Conflict {
  name: string;
  label: string;
  mine: string;
  saved: string;
  keepMine: () => void;
  takeSaved: () => void;
  join?: () => void;
}

export interface FieldBinding<Value> {
  name: string;
  value: Value;
  error: string | undefined;
  onChange: (value: Value) => void;
  onBlur: () => void;
}

export interface FormStatus {
  submitting: boolean;
  /** Why the last submission failed, unless a field already says it. */
  failure: string | undefined;
  /** Counts refused submissions, so that each one can move the focus. */
  refusals: number;
  submit: () => Promise<void>;
  /** Some field differs from `initial`. */
  isEdited: boolean;
  /** It opened with a draft. */
  isRestored: boolean;
  conflicts: Conflict[];
  /** Goes back to `initial`, and drops the draft. */
  discard: () => void;
  /** Goes back to the values of this render. */
  checkpoint: () => void;
}

/** The latest `checkpoint` of each form on the page, for taking back keys that turn out to be a QR reader's. */
export const formCheckpoints: WeakMap<HTMLFormElement, () => void> = new WeakMap();

export interface FormState<Values> extends FormStatus {
  values: Values;
  set: (changes: Partial<Values>) => void;
  field: <Name extends keyof Values & string>(name: Name) => FieldBinding<Values[Name]>;
}

export function useForm<Values extends object>({
  initial,
  check,
  submit,
  keepAs,
  record,
}: FormOptions<Values>): FormState<Values> {
  const draft = useKept<Edits<Values>>(keepAs);
  const untouched: Edits<Values> = { typed: {}, over: {} };
  const edits = draft.value ?? untouched;
  const [visited, setVisited] = useState<string[]>([]);
  const [serverErrors, setServerErrors] = useState<Record<string, string>>({});
  const [status, setStatus] = useState<Pick<FormStatus, 'submitting' | 'failure' | 'refusals'>>({
    submitting: false,
    failure: undefined,
    refusals: 0,
  });
  const values = { ...initial, ...edits.typed };
  const edited = differing(edits.typed, initial);
  const isEdited = namesIn(edited).length > 0;
  const findings: Findings<Values> = check?.(values) ?? {};

  function edit(change: (before: Edits<Values>) => Edits<Values>): void {
    draft.update((before = untouched) => {
      const after = change(before);
      return namesIn(after.typed).length > 0 ? after : undefined;
    });
  }

  function set(changes: Partial<Values>): void {
    edit((before) =>
      record ? withChanges(before, changes, initial) : { ...before, typed: { ...before.typed, ...changes } },
    );
    setServerErrors((before) => Object.fromEntries(Object.entries(before).filter(([name]) => !(name in changes))));
  }

  function discard(): void {
    draft.update(() => undefined);
    setVisited([]);
    setServerErrors({});
    setStatus((before) => ({ ...before, failure: undefined }));
  }

  function conflictOn(name: keyof Values & string, caption: Captions<Values>[typeof name]): Conflict {
    const { label, show = String, joins = false } = typeof caption === 'string' ? { label: caption } : caption;
    const [mine, saved] = [show(values[name]), show(initial[name])];
    const choose = (value: unknown) => (): void => {
      edit(({ typed, over }) =>
        withChanges({ typed, over: { ...over, [name]: initial[name] } }, { [name]: value } as Partial<Values>, initial),
      );
      setStatus((before) => ({ ...before, failure: undefined }));
    };
    const join = joins && mine && saved ? choose(`${saved}\n\n${mine}`) : undefined;
    return { name, label, mine, saved, keepMine: choose(values[name]), takeSaved: choose(initial[name]), join };
  }
  // While it is being sent, the newer save may be this very one.
  const conflicts =
    record && !status.submitting ? overtaken(edits, initial).map((name) => conflictOn(name, record[name])) : [];

  function visit(name: string): void {
    const mark = (): void => setVisited((before) => [...before, name]);
    // A message that appeared in the middle of a click would push the clicked thing from under the pointer.
    if (document.body.matches(':active')) addEventListener('mouseup', mark, { once: true });
    else mark();
  }

  function refuse(failure?: string): void {
    setStatus({ submitting: false, failure, refusals: status.refusals + 1 });
  }

  async function trySubmit(): Promise<void> {
    if (status.submitting) return;
    setVisited(Object.keys(findings));
    setServerErrors({});
    if (conflicts.length > 0 || Object.values<Finding>(findings).some(messageOf)) return refuse();
    setStatus({ ...status, submitting: true, failure: undefined });
    try {
      await submit(values, edited);
      draft.release();
      if (record) {
        // The form shows the record again, so that must be the one just saved.
        await refreshed();
        edit((before) => typedSince(before, values));
      }
      setVisited([]);
      setStatus({ ...status, submitting: false, failure: undefined });
    } catch (error) {
      if (failedWith(error, 'changedMeanwhile')) {
        // With the newer record comes the choice between the two versions.
        await refreshed();
        return refuse(error.message);
      }
      const fields = error instanceof ApiFailure ? error.fields : {};
      const unplaced = Object.keys(fields).filter((name) => !(name in values));
      setServerErrors(fields);
      refuse(
        Object.keys(fields).length > 0 && unplaced.length === 0
          ? undefined
          : [failureMessage(error), ...unplaced.map((name) => fields[name])].join(' '),
      );
    }
  }

  return {
    ...status,
    values,
    set,
    submit: trySubmit,
    isEdited,
    isRestored: draft.isRestored && isEdited,
    conflicts,
    discard,
    checkpoint: () => edit(() => edits),
    field: (name) => ({
      name,
      value: values[name],
      error: serverErrors[name] ?? (visited.includes(name) ? messageOf(findings[name]) : undefined),
      onChange: (value) => set({ [name]: value } as unknown as Partial<Values>),
      onBlur: () => visit(name),
    }),
  };
}
