import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Conflict, Version } from '#contract/desktop/conflicts.ts';
import { formatPhone } from '#domain/phone.ts';
import { formatDuration } from '#domain/wording.ts';
import { methodLabel } from '#renderer/entities/till/methods.tsx';
import { formatDate, formatMoney, formatWhen } from '#renderer/ui/format.ts';
import styles from './conflicts.module.css';

type Facts = Required<Version>;
type Rows = { [Fact in keyof Facts]: [label: string, show?: (value: Facts[Fact]) => string] };

const yesOrNo = (isSo: boolean): string => (isSo ? t`Sì` : t`No`);

function stateLabel(state: Facts['state']): string {
  if (state === 'performed') return t`Svolto`;
  if (state === 'noShow') return t`Assenza`;
  return state === 'confirmed' ? t`Da svolgere` : t`Annullato`;
}

const paymentLines = (payments: Facts['payments']): string =>
  payments
    .map(({ amount, method, paidAt }) => `${formatMoney(amount)} (${methodLabel(method)}), ${formatWhen(paidAt)}`)
    .join('\n');

const rows = (): Rows => ({
  state: [t`Stato`, stateLabel],
  from: [t`Quando`, formatWhen],
  duration: [t`Durata`, formatDuration],
  client: [t`Cliente`],
  service: [t`Servizio`],
  isSession: [t`Seduta del pacchetto`, yesOrNo],
  price: [t`Prezzo`, formatMoney],
  payments: [t`In cassa`, paymentLines],
  waived: [t`Abbuonati`, formatMoney],
  laterDates: [t`Date successive in agenda`],
  address: [t`Indirizzo`],
  additionalInfo: [t`Note`],
  name: [t`Nome`],
  phoneNumber: [t`Telefono`, (phone) => phone && formatPhone(phone)],
  email: [t`Email`],
  birthDate: [t`Data di nascita`, (day) => day && formatDate(day)],
  fiscalCode: [t`Codice fiscale`],
  billingAddress: [t`Indirizzo`],
  objectsToTs: [t`Si oppone al Sistema TS`, yesOrNo],
  notes: [t`Note private`],
  day: [t`Giorno`, formatDate],
  text: [t`Testo`],
});

function textOf<Fact extends keyof Facts>(table: Rows, version: Partial<Facts>, fact: Fact): string {
  const [, show = String] = table[fact];
  const value = version[fact];
  return (value !== undefined && show(value as Facts[Fact])) || '–';
}

/** Side by side, and only what differs. */
export function Versions({ conflict: { mine, theirs } }: { conflict: Conflict }): ReactNode {
  const table = rows();
  const facts = (Object.keys(table) as (keyof Facts)[]).filter((fact) => fact in mine);
  if (facts.length === 0) return null;
  return (
    <table className={styles.versions}>
      <thead>
        <tr>
          <th scope="col">
            <span className="visually-hidden">{t`Che cosa cambia`}</span>
          </th>
          <th scope="col">{t`La tua versione`}</th>
          <th scope="col">{t`Com’è adesso`}</th>
        </tr>
      </thead>
      <tbody>
        {facts.map((fact) => (
          <tr key={fact}>
            <th scope="row">{table[fact][0]}</th>
            <td className="written">{textOf(table, mine, fact)}</td>
            <td className="written">{textOf(table, theirs, fact)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
