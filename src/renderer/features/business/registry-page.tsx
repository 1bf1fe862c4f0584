import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { ProfessionalData } from '#contract/models/account.ts';
import { readPhone } from '#domain/phone.ts';
import { PHONE_DAYS } from '#domain/privacy.ts';
import { readName } from '#domain/readers.ts';
import { fullName } from '#domain/wording.ts';
import { api } from '#renderer/api/api.ts';
import { Credentials } from '#renderer/entities/account/credentials.tsx';
import { PictureField } from '#renderer/entities/account/picture-field.tsx';
import { YourData } from '#renderer/entities/account/your-data.tsx';
import { CalendarFeedCard } from '#renderer/entities/calendar-feed/calendar-feed-card.tsx';
import { CheckWarning } from '#renderer/entities/workspace/check-warning.tsx';
import { checkTaxData, taxCaptions, TaxFields, type TaxValues } from '#renderer/entities/workspace/tax-fields.tsx';
import { type MeProps, WithMe } from '#renderer/entities/workspace/with-me.tsx';
import { seenIn } from '#renderer/ui/form/edits.ts';
import { Form } from '#renderer/ui/form/form.tsx';
import { SaveBar } from '#renderer/ui/form/save-bar.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Card, Grid } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { toast } from '#renderer/ui/toast.ts';

const valuesOf = (me: ProfessionalData): TaxValues & Record<'firstName' | 'lastName' | 'phoneNumber', string> => ({
  firstName: me.firstName,
  lastName: me.lastName,
  phoneNumber: me.phoneNumber ?? '',
  hasVatNumber: me.hasVatNumber,
  vatNumber: me.vatNumber ?? '',
  pec: me.pec ?? '',
  SDI: me.SDI ?? '',
  fiscalCode: me.fiscalCode ?? '',
});

function Registry({ me }: MeProps): ReactNode {
  const form = useForm({
    keepAs: 'registry',
    initial: valuesOf(me),
    record: { firstName: t`Nome`, lastName: t`Cognome`, phoneNumber: t`Telefono`, ...taxCaptions() },
    check: (values) => ({
      firstName: readName(values.firstName),
      lastName: readName(values.lastName),
      phoneNumber: values.phoneNumber.trim() && readPhone(values.phoneNumber),
      ...checkTaxData(values),
    }),
    async submit(_, edited) {
      await api.call('PUT /professionaldatas/me', { body: { ...edited, expected: seenIn(me, edited) } });
      toast(t`Profilo aggiornato`);
    },
  });

  return (
    <>
      <Form form={form}>
        <Card as="section" heading={t`Dati personali`}>
          <PictureField
            kind="professionalProfilePic"
            label={t`Foto del profilo`}
            picture={me.profilePicFileId}
            name={fullName(me)}
          />
          <Grid>
            <TextField {...form.field('firstName')} label={t`Nome`} autoComplete="given-name" />
            <TextField {...form.field('lastName')} label={t`Cognome`} autoComplete="family-name" />
          </Grid>
          <CheckWarning me={me} edits={form.values} />
          <TextField
            {...form.field('phoneNumber')}
            label={t`Telefono (facoltativo)`}
            hint={t`Lo vede solo chi ha un appuntamento confermato con te, fino a ${PHONE_DAYS} giorni dopo la visita.`}
            type="tel"
            autoComplete="tel"
          />
        </Card>
        <Card as="section" heading={t`Dati fiscali`}>
          <TaxFields {...form} />
        </Card>
        <SaveBar form={form} />
      </Form>
      <Credentials email={me.user.email} />
      <CalendarFeedCard />
      <YourData account={me.user} />
    </>
  );
}

export default function RegistryPage(): ReactNode {
  return (
    <Page title={t`Anagrafica`} lead={t`Telefono, email e dati fiscali non compaiono sul tuo profilo pubblico.`}>
      <WithMe Content={Registry} />
    </Page>
  );
}
