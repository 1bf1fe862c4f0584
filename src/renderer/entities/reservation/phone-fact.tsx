import { Call20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { formatPhone, whatsAppLink } from '#domain/phone.ts';
import { Fact } from '#renderer/ui/facts.tsx';
import { Row } from '#renderer/ui/layout.tsx';

/** The other side's number, to call or to write to. */
export function PhoneFact({ phone }: { phone: string }): ReactNode {
  return (
    <Fact icon={<Call20Regular />} label={t`Telefono`}>
      <Row gap={3}>
        <a href={`tel:${phone}`}>{formatPhone(phone)}</a>
        <a href={whatsAppLink(phone)} target="_blank" rel="noreferrer">{t`Scrivi su WhatsApp`}</a>
      </Row>
    </Fact>
  );
}
