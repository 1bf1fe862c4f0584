import type { Locale } from '#domain/locale.ts';
import { msg } from '#domain/message.ts';
import { TIME_ZONE } from '#domain/time.ts';
import { formatEuros } from '#domain/wording.ts';
import { html, type Html } from '#server/http/html.ts';
import { sum } from '#server/sandbox/stripe/books/books.ts';
import type { Payment } from '#server/sandbox/stripe/books/payments.ts';
import type { Account } from '#server/sandbox/stripe/books/tables.ts';
import { amountRefunded } from '#server/sandbox/stripe/books/wire.ts';
import { type Page, wordsIn } from './layout.ts';

const PAYMENTS_SHOWN = 50;

function netOf({ amount, fee, refunds }: Payment): number {
  return amount - fee - sum(refunds, (refund) => refund.transferReversed - refund.feeRefunded);
}

function paymentRow(payment: Payment, locale: Locale): Html {
  const t = wordsIn(locale);
  const refunded = amountRefunded(payment.refunds);
  const day = payment.created.toLocaleDateString(locale, { timeZone: TIME_ZONE, dateStyle: 'medium' });
  return html`<tr>
    <td>
      ${day}
      ${refunded > 0 && html`<small>${t(msg('Rimborsati {amount}', { amount: formatEuros(refunded, locale) }))}</small>`}
      ${payment.disputed && html`<small>${t(msg('Contestato'))}</small>`}
    </td>
    <td>${formatEuros(payment.amount, locale)}</td>
    <td>${formatEuros(netOf(payment), locale)}</td>
  </tr>`;
}

/** `payments` come newest first. */
export function dashboardPage(account: Account, payments: Payment[], locale: Locale): Page {
  const t = wordsIn(locale);
  const active = account.status === 'active';
  const table = html`<table>
    <thead>
      <tr>
        <th>${t(msg('Data'))}</th>
        <th>${t(msg('Importo'))}</th>
        <th>${t(msg('Netto'))}</th>
      </tr>
    </thead>
    <tbody>
      ${payments.slice(0, PAYMENTS_SHOWN).map((payment) => paymentRow(payment, locale))}
    </tbody>
  </table>`;
  const content = html`<div class="split">
    <div>
      <a class="back" href="/"><span aria-hidden="true">←</span> ${t(msg('Torna a Premura'))}</a>
      <h1>${account.name}</h1>
      <p class="muted">${t(msg('Incassi al netto di commissioni e rimborsi'))}</p>
      <p class="amount">${formatEuros(sum(payments, netOf), locale)}</p>
      <form class="card" method="post">
        <h2>${active ? t(msg('Account attivo')) : t(msg('Account sospeso'))}</h2>
        <p class="muted">
          ${t(msg('Stripe può sospendere un account, per esempio per un documento scaduto. Finché è sospeso non riceve pagamenti.'))}
        </p>
        <button class="button" name="enabled" value="${String(!active)}">
          ${active ? t(msg('Sospendi l’account')) : t(msg('Riattiva l’account'))}
        </button>
      </form>
    </div>
    <section class="card">
      <h2>${t(msg('Ultimi pagamenti'))}</h2>
      ${payments.length > 0 ? table : html`<p class="muted">${t(msg('Ancora nessun pagamento. Comparirà qui appena un cliente prenota.'))}</p>`}
    </section>
  </div>`;
  return { locale, title: t(msg('I tuoi incassi')), content };
}
