import { Button } from '@fluentui/react-components';
import { CheckmarkCircle48Regular, Info28Regular, ShieldProhibited24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { homeOf, useUser } from '#renderer/api/session.ts';
import type { InfoMessage } from '#renderer/entities/site/info-path.ts';
import { platform } from '#renderer/platform/index.ts';
import { Backdrop } from '#renderer/ui/backdrop.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { ownPath } from '#renderer/ui/paths.ts';

/** Only these can be shown: a link must not be able to put somebody else's words on our page. */
function messages(): Map<string | null, string> {
  const known: Record<InfoMessage, string> = {
    cancellationSuccess: t`Appuntamento annullato`,
    reviewThanks: t`Grazie per la tua recensione`,
    requestSent: t`Richiesta inviata`,
    supportRequestSent: t`Richiesta di assistenza inviata`,
    timeChangeSuccess: t`Orario cambiato`,
    workDone: t`Servizio svolto`,
    passwordChanged: t`Password modificata`,
    profileDeletedSuccess: t`Il tuo profilo è stato eliminato`,
    backofficeOnly: t`Accesso negato`,
    refundOnItsWay: t`Ti rimborsiamo sulla carta con cui hai pagato. Trovi importo e stato nell’appuntamento.`,
    customerInformed: t`Abbiamo avvisato il cliente.`,
    replyByMail: t`Ti rispondiamo per email appena possibile.`,
    newTicketSent: t`Abbiamo avvisato il professionista e ti inviamo la nuova conferma. Il QR code resta lo stesso.`,
    reviewHelpsOthers: t`Aiuterà altre persone a scegliere con fiducia.`,
    logInAgain: t`Ora puoi accedere con quella nuova.`,
  };
  return new Map(Object.entries(known));
}

export default function InfoPage(): ReactNode {
  const [query] = useSearchParams();
  const user = useUser();
  const known = messages();
  const title = known.get(query.get('l'));
  const routeName = query.get('redirectRouteName');
  const onwards = ownPath(query.get('redirectUrl')) ?? ownPath(routeName && `/${routeName}`);
  const isDenial = query.get('l') === 'backofficeOnly';
  const KnownIcon = isDenial ? ShieldProhibited24Regular : CheckmarkCircle48Regular;

  return (
    <Backdrop title={title ?? t`Qui non c’è niente di nuovo`} icon={title ? <KnownIcon /> : <Info28Regular />}>
      {isDenial && (
        <p className="muted">{t`Questo è un account di amministrazione: per gestire Premura usa il backoffice.`}</p>
      )}
      {['l1', 'l2'].map((line) => {
        const text = known.get(query.get(line));
        return (
          text && (
            <p key={line} className="muted">
              {text}
            </p>
          )
        );
      })}
      {isDenial && !platform.desktop && (
        <Button as="a" href="/backoffice" appearance="primary" size="large">{t`Apri il backoffice`}</Button>
      )}
      <ButtonLink to={onwards ?? homeOf(user)} replace appearance={isDenial ? 'secondary' : 'primary'} size="large">
        {onwards ? t`Continua` : t`Torna alla home`}
      </ButtonLink>
    </Backdrop>
  );
}
