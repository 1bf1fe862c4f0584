import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useConfig } from '#renderer/api/config.ts';
import { type Clause, LegalPage } from './legal-page.tsx';

export default function PrivacyPage(): ReactNode {
  const { company, legal, placesProvider, mapsBrowserKey } = useConfig();
  const { name, address, legalEmail } = company;
  const usesGoogle = placesProvider === 'google' || mapsBrowserKey !== null;
  const clauses: Clause[] = [
    [
      t`Chi tratta i tuoi dati`,
      t`Il titolare è ${name}, ${address}. Per ogni domanda sui tuoi dati scrivi a ${legalEmail}.`,
    ],
    [
      t`Quali dati, e perché`,
      [
        t`Nome, email e, se li indichi, telefono e foto: per darti un account ed eseguire il contratto. Della password conserviamo solo un’impronta non reversibile.`,
        t`Prenotazioni, indirizzi delle visite a domicilio, importi e rimborsi: per eseguire il contratto e per gli obblighi contabili.`,
        t`Il nome dei familiari per cui prenoti: lo vede il professionista che li riceve, insieme al tuo.`,
        t`Le note che scegli di scrivere al professionista. Sono facoltative, e possono rivelare qualcosa della tua salute.`,
        t`Quello che scrivi in una segnalazione, con la cronologia dell’appuntamento: per decidere su rimborsi, recensioni e profili, e per difenderci in una contestazione.`,
        t`Per i professionisti, anche profilo pubblico, certificazioni, iscrizione all’albo, dati fiscali e rubrica dei clienti.`,
        t`L’indirizzo IP, per il nostro legittimo interesse a fermare gli abusi.`,
        t`L’email per la newsletter, solo con il tuo consenso. Lo revochi dal profilo.`,
      ],
    ],
    [
      t`Chi li vede`,
      [
        t`Il professionista con cui prenoti vede nome, contatti, foto, note e l’indirizzo della visita.`,
        t`La segnalazione su una visita la leggono il cliente, il professionista e la nostra assistenza. L’assistenza non vede le note per il professionista.`,
        t`Stripe riceve i dati della carta, che noi non vediamo, e l’importo. Non riceve le note né il nome del servizio.`,
        t`Se contesti un pagamento alla tua banca, possiamo risponderle tramite Stripe con il tuo nome, la tua email, la data della visita e la sua cronologia.`,
        ...(usesGoogle ? [t`Google riceve gli indirizzi che cerchi o che vedi sulla mappa.`] : []),
        t`I fornitori che ospitano il servizio e recapitano le email li trattano per nostro conto.`,
        t`Le recensioni sono pubbliche, con il servizio, il tuo nome e l’iniziale del cognome.`,
      ],
    ],
    [
      t`Per quanto tempo`,
      t`Finché hai un account. Quando lo elimini cancelliamo nome, contatti, foto, note e indirizzi. Restano, senza il tuo nome, le recensioni e le registrazioni dei pagamenti che la legge ci chiede di conservare.`,
    ],
    [
      t`I tuoi diritti`,
      t`Dal profilo puoi correggere i tuoi dati, scaricarne una copia ed eliminare l’account. Per limitare un trattamento od opporti, scrivi a ${legalEmail}.`,
      t`Puoi sempre presentare reclamo al Garante per la protezione dei dati personali.`,
    ],
  ];
  return (
    <LegalPage
      title={t`Informativa sulla privacy`}
      officialUrl={legal.privacyUrl}
      inShort={[
        t`Usiamo i tuoi dati per farti prenotare, e non li vendiamo.`,
        t`Le tue note vanno solo al professionista.`,
        t`Dal profilo scarichi o cancelli tutto, quando vuoi.`,
      ]}
      clauses={clauses}
    />
  );
}
