import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { TEXT_LIMIT } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { readEmail, readName, readNewPassword, readText, required } from '#domain/readers.ts';
import { USUAL_VENUE } from '#domain/venue.ts';
import { api } from '#renderer/api/api.ts';
import { checkTicked, Consents } from '#renderer/entities/auth/consents.tsx';
import { EmailField } from '#renderer/entities/auth/email-field.tsx';
import { checkRepeated, NewPasswordFields } from '#renderer/entities/auth/new-password-fields.tsx';
import { logInAndWelcome } from '#renderer/entities/auth/welcome.ts';
import { CheckAhead } from '#renderer/entities/workspace/check-warning.tsx';
import { checkTaxData, TaxFields } from '#renderer/entities/workspace/tax-fields.tsx';
import { TradeFields } from '#renderer/entities/workspace/trade-fields.tsx';
import { checkWhere, locationOf, type Where, WhereFields } from '#renderer/entities/workspace/where-fields.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Card, Grid } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';

const WHERE: Where = { place: null, ...USUAL_VENUE };
const BLANK = {
  firstName: '',
  lastName: '',
  email: '',
  password: '',
  repeatPassword: '',
  categoryId: '',
  profession: '',
  description: '',
  ...WHERE,
  hasVatNumber: false,
  vatNumber: '',
  pec: '',
  SDI: '',
  fiscalCode: '',
  privacyPolicyAccepted: false,
  termsAndConditionsAccepted: false,
  termsOfMembershipAccepted: false,
  newsletterAccepted: false,
};

export default function RegisterPage(): ReactNode {
  const form = useForm({
    keepAs: 'register-professional',
    initial: BLANK,
    check: (values) => ({
      firstName: readName(values.firstName),
      lastName: readName(values.lastName),
      email: readEmail(values.email),
      password: readNewPassword(values.password),
      repeatPassword: checkRepeated(values.password, values.repeatPassword),
      categoryId: required({ value: values.categoryId }),
      profession: readName(values.profession),
      description: readText(values.description, TEXT_LIMIT.description),
      ...checkWhere(values),
      ...checkTaxData(values),
      privacyPolicyAccepted: checkTicked(values.privacyPolicyAccepted),
      termsAndConditionsAccepted: checkTicked(values.termsAndConditionsAccepted),
      termsOfMembershipAccepted: checkTicked(values.termsOfMembershipAccepted),
    }),
    async submit({ place, ...values }) {
      if (!place) return;
      await api.call('POST /auth/register/professional', { body: { ...values, ...locationOf(place) } });
      await logInAndWelcome('professional', values);
    },
  });
  const { field, values } = form;
  const hasConsented =
    values.privacyPolicyAccepted && values.termsAndConditionsAccepted && values.termsOfMembershipAccepted;

  return (
    <Page
      title={t`Iscriviti come professionista`}
      lead={t`È gratis. Subito dopo ti guidiamo tra orari, servizi e pagamenti.`}
      back={pages.landing}
      width="narrow"
    >
      <Form form={form}>
        <Card as="section" heading={t`Il tuo account`}>
          <Grid columns="small">
            <TextField {...field('firstName')} label={t`Nome`} autoComplete="given-name" />
            <TextField {...field('lastName')} label={t`Cognome`} autoComplete="family-name" />
          </Grid>
          <EmailField {...field('email')} />
          <NewPasswordFields password={field('password')} repeated={field('repeatPassword')} />
        </Card>
        <Card as="section" heading={t`Che cosa fai`}>
          <TradeFields field={field} descriptionHint={t`Facoltativa: puoi scriverla anche dopo.`} />
          <CheckAhead trade={values} />
        </Card>
        <Card as="section" heading={t`Dove lavori`}>
          <WhereFields {...form} />
        </Card>
        <Card as="section" heading={t`Dati fiscali`}>
          <p className="muted">{t`Dicono chi offre i servizi, e non compaiono sul tuo profilo pubblico.`}</p>
          <TaxFields {...form} />
        </Card>
        <Consents
          privacy={field('privacyPolicyAccepted')}
          terms={field('termsAndConditionsAccepted')}
          membership={field('termsOfMembershipAccepted')}
          newsletter={field('newsletterAccepted')}
        />
        <SubmitButton disabled={!hasConsented}>{t`Registrati`}</SubmitButton>
        {!hasConsented && <small className="muted">{t`Per iscriverti servono i primi tre consensi.`}</small>}
      </Form>
    </Page>
  );
}
