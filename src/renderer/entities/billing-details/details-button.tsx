import { Button, type ButtonProps } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type ReactNode, Suspense, useState } from 'react';
import type { BilledPerson } from '#contract/models/own-invoices.ts';
import { lazyDialog } from '#renderer/ui/lazy-dialog.tsx';
import { LoadingBar } from '#renderer/ui/states.tsx';

/** Too heavy for every checkout to load, and no checkout may fail for the lack of it. */
const DetailsDialog = lazyDialog(() => import('./details-dialog.tsx'));

/** An `icon` takes the place of its words. */
export function DetailsButton({
  person,
  appearance,
  icon,
}: { person: BilledPerson } & Pick<ButtonProps, 'appearance' | 'icon'>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { name, isComplete } = person;
  const words = isComplete ? t`Cambia i dati` : t`Indica i dati`;
  return (
    <>
      <Button
        appearance={appearance}
        icon={icon}
        aria-haspopup="dialog"
        aria-label={
          isComplete ? t`Cambia i dati per la fattura di ${name}` : t`Indica i dati per la fattura di ${name}`
        }
        onClick={() => setOpen(true)}
      >
        {icon ? undefined : words}
      </Button>
      {isOpen && (
        <Suspense fallback={<LoadingBar />}>
          <DetailsDialog person={person} onClose={() => setOpen(false)} />
        </Suspense>
      )}
    </>
  );
}
