import type { Locale } from '#domain/locale.ts';
import { type Message, msg } from '#domain/message.ts';
import { formatEuros } from '#domain/wording.ts';
import { html, type Html } from '#server/http/html.ts';
import type { Balance } from '#server/sandbox/stripe/books/balances.ts';
import { PAGES_PATH } from '#server/sandbox/stripe/books/books.ts';
import { canBeDisputed, isOpen } from '#server/sandbox/stripe/books/disputes.ts';
import { amountRefunded, type Payment } from '#server/sandbox/stripe/books/payments.ts';
import type { Dispute } from '#server/sandbox/stripe/books/tables.ts';
import { dayIn, facts, type Page, wordsIn } from './layout.ts';

export const TOP_UP = 10_000;

export interface PaymentsView {
  balance: Balance;
  search: string;
  payments: Payment[];
}

function stateOf({ status }: Dispute): Message {
  if (status === 'lost') return msg('Contestazione persa: il cliente ha riavuto il denaro');
  if (status === 'won' || status === 'warning_closed') return msg('Contestazione vinta: il denaro resta a Premura');
  return status.endsWith('needs_response')
    ? msg('Contestato: la banca attende una risposta')
    : msg('Contestato: la banca esamina la risposta');
}

function paymentItem(payment: Payment, locale: Locale): Html {
  const t = wordsIn(locale);
  const refunded = amountRefunded(payment);
  const dispute = payment.disputes.at(-1);
  const timeline = dispute?.evidence.uncategorized_text;
  const button = (outcome: string, label: Message): Html =>
    html`<button class="button" name="outcome" value="${outcome}">${t(label)}</button>`;
  return html`<li>
    <div>
      <strong>${formatEuros(payment.amount, locale)}</strong> · ${dayIn(locale, payment.created)}
      <small>${t(msg('Prenotazione {id}', { id: payment.metadata.reservationId ?? '–' }))}</small>
      ${refunded > 0 && html`<small>${t(msg('Rimborsati {amount}', { amount: formatEuros(refunded, locale) }))}</small>`}
      ${dispute && html`<p>${t(stateOf(dispute))}</p>`}
      ${
        timeline &&
        html`<details>
          <summary>${t(msg('La risposta di Premura'))}</summary>
          <p class="evidence">${timeline}</p>
        </details>`
      }
    </div>
    <form method="post" action="${PAGES_PATH}/payments/${payment.paymentIntentId}">
      ${canBeDisputed(payment) && button('disputed', msg('Contesta'))}
      ${dispute && isOpen(dispute) && [button('won', msg('Vince Premura')), button('lost', msg('Vince il cliente'))]}
    </form>
  </li>`;
}

/** Where a visitor plays the customer's bank, and the operator at Stripe. */
export function paymentsPage({ balance, search, payments }: PaymentsView, locale: Locale): Page {
  const t = wordsIn(locale);
  const title = t(msg('Pagamenti e contestazioni'));
  const content = html`<div class="split">
    <div>
      <a class="back" href="/"><span aria-hidden="true">←</span> ${t(msg('Torna a Premura'))}</a>
      <h1>${title}</h1>
      <p class="muted">
        ${t(msg('Qui fai la parte della banca del cliente: contesta un pagamento, guarda che cosa succede in Premura, poi decidi chi vince.'))}
      </p>
      <form class="card" method="post">
        <h2>${t(msg('Saldo di Premura'))}</h2>
        ${facts([
          [t(msg('In arrivo')), formatEuros(balance.pending, locale)],
          [t(msg('Disponibile')), formatEuros(balance.available, locale)],
        ])}
        <button class="button">${t(msg('Aggiungi {amount}', { amount: formatEuros(TOP_UP, locale) }))}</button>
      </form>
    </div>
    <section class="card">
      <h2>${t(msg('Ultimi pagamenti'))}</h2>
      <form class="search" action="${PAGES_PATH}/payments">
        <label>${t(msg('ID della prenotazione o del pagamento'))} <input name="q" value="${search}" /></label>
        <button class="button">${t(msg('Cerca'))}</button>
      </form>
      ${
        payments.length > 0
          ? html`<ul>
              ${payments.map((payment) => paymentItem(payment, locale))}
            </ul>`
          : html`<p class="muted">${t(msg('Nessun pagamento trovato.'))}</p>`
      }
    </section>
  </div>`;
  return { locale, title, content };
}
