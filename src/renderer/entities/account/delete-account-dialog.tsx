import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import * as pages from '#domain/pages.ts';
import { fullName } from '#domain/wording.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { forgetSession, useUser } from '#renderer/api/session.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatMoney, formatWhen } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { Notice, Pill } from '#renderer/ui/notice.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';

function Commitments({ reservations }: { reservations: Reservation[] }): ReactNode {
  const isCustomer = useUser()?.role === 'user';
  return (
    <>
      <Notice tone="warning" title={t`Non puoi ancora eliminare il profilo`}>
        {t`Prima concludi o annulla gli appuntamenti pagati, e aspetta che i rimborsi vadano a buon fine.`}
      </Notice>
      <LinkList>
        {reservations.map(({ _id, from, refund, total, professional, buyer, materializedService }) => (
          <LinkRow
            key={_id}
            to={isCustomer ? pages.appointment(_id) : pages.reservation(_id)}
            title={materializedService.name}
            detail={`${fullName(isCustomer ? professional : buyer)} · ${formatWhen(from)}`}
            aside={refund ? <Pill tone="warning">{t`Rimborso in corso`}</Pill> : <Pill>{formatMoney(total)}</Pill>}
          />
        ))}
      </LinkList>
    </>
  );
}

export function DeleteAccountDialog({ onClose }: { onClose: () => void }): ReactNode {
  const isCustomer = useUser()?.role === 'user';
  const commitments = useApi('GET /users/me/commitments');
  const form = useForm({
    initial: {},
    async submit() {
      await api.call('DELETE /users/me').catch(async (error: unknown) => {
        await commitments.refetch();
        throw error;
      });
      forgetSession();
      toast(t`Il tuo profilo è stato eliminato`);
    },
  });

  return (
    <Modal title={t`Vuoi eliminare il profilo?`} onClose={onClose}>
      <Loaded query={commitments} rows={2}>
        {(reservations) =>
          reservations.length > 0 ? (
            <Commitments reservations={reservations} />
          ) : (
            <Form form={form}>
              <p>
                {isCustomer
                  ? t`Cancelliamo nome, contatti, indirizzi, foto, note e preferiti. Le tue recensioni restano, senza il tuo nome. Un professionista che ti ha fissato appuntamenti di persona tiene quelli e la sua scheda, con il tuo nome.`
                  : t`Sparisci dalla ricerca, e cancelliamo dati personali e fiscali, indirizzo, foto, certificazioni, messaggi e rubrica dei clienti.`}
              </p>
              <p>{t`Conserviamo solo importi, date e servizi dei pagamenti, per la contabilità. Non si può tornare indietro.`}</p>
              <Row>
                <SubmitButton danger>{t`Elimina per sempre`}</SubmitButton>
                <Button onClick={onClose}>{t`Non ora`}</Button>
              </Row>
            </Form>
          )
        }
      </Loaded>
    </Modal>
  );
}
