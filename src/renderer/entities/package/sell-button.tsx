import { Button, type ButtonProps } from '@fluentui/react-components';
import { TicketDiagonal20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Package } from '#contract/models/package.ts';
import { NeedsServer } from '#renderer/entities/sync/needs-server.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { SellDialog } from './sell-dialog.tsx';
import type { SaleStart } from './use-sale-form.ts';
import { leftIn } from './wording.ts';

export function SellButton({
  client,
  appearance,
}: Pick<SaleStart, 'client'> & Pick<ButtonProps, 'appearance'>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <NeedsServer>
        <Button appearance={appearance} icon={<TicketDiagonal20Regular />} onClick={() => setOpen(true)}>
          {t`Vendi un pacchetto`}
        </Button>
      </NeedsServer>
      {isOpen && <SellDialog client={client} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Near a package's end, offers the same again. */
export function RenewalNudge({ sold }: { sold: Package }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const client = { _id: sold.clientId, name: sold.clientName };
  const sell = (
    <NeedsServer>
      <Button onClick={() => setOpen(true)}>{t`Vendi il prossimo`}</Button>
    </NeedsServer>
  );
  return (
    <>
      {sold.isEnding && (
        <Notice title={leftIn(sold)} action={sell}>
          {sold.serviceName}
        </Notice>
      )}
      {isOpen && <SellDialog client={client} like={sold} onClose={() => setOpen(false)} />}
    </>
  );
}
