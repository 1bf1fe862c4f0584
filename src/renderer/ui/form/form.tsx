import { createContext, type ReactNode, use, useEffect, useRef } from 'react';
import { ActionButton, type ActionButtonProps } from '#renderer/ui/buttons.tsx';
import { Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { ConflictChoice, DraftNotice } from './unsaved.tsx';
import { formCheckpoints, type FormStatus } from './use-form.ts';

const Submitting = createContext(false);

export function Form({ form, label, children }: { form: FormStatus; label?: string; children: ReactNode }): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (form.refusals > 0) element.current?.querySelector<HTMLElement>('[aria-invalid=true], [data-failure]')?.focus();
  }, [form.refusals]);
  useEffect(() => {
    if (element.current) formCheckpoints.set(element.current, form.checkpoint);
  }, [form.checkpoint]);

  return (
    <form
      ref={element}
      aria-label={label}
      data-edited={form.isEdited || undefined}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        // React carries a dialog's events up to the form that opened it.
        event.stopPropagation();
        void form.submit();
      }}
      onReset={(event) => {
        event.preventDefault();
        event.stopPropagation();
        form.discard();
      }}
    >
      <Stack>
        {form.conflicts.map((conflict) => (
          <ConflictChoice key={conflict.name} conflict={conflict} />
        ))}
        {form.isRestored && form.conflicts.length === 0 && <DraftNotice onDiscard={form.discard} />}
        {form.failure && form.conflicts.length === 0 && (
          <div data-failure tabIndex={-1}>
            <Notice tone="danger">{form.failure}</Notice>
          </div>
        )}
        <Submitting value={form.submitting}>{children}</Submitting>
      </Stack>
    </form>
  );
}

export function SubmitButton(props: ActionButtonProps): ReactNode {
  return <ActionButton type="submit" size="large" busy={use(Submitting)} {...props} />;
}
