import type { Locale } from '#domain/locale.ts';
import { type Message, msg } from '#domain/message.ts';
import { formatEuros } from '#domain/wording.ts';
import { html, type Html } from '#server/http/html.ts';
import type { Balance } from '#server/sandbox/stripe/books/balances.ts';
import { PAGES_PATH, sum } from '#server/sandbox/stripe/books/books.ts';
import type { Account, Movement } from '#server/sandbox/stripe/books/tables.ts';
import { dayIn, facts, type Page, wordsIn } from './layout.ts';

const MOVEMENTS_SHOWN = 50;

function nameOf({ kind, amount }: Movement): Message {
  if (kind === 'payout') return msg('Bonifico sul tuo conto');
  if (kind === 'transfer') return msg('Trasferimento da Premura');
  if (kind === 'reversal') return msg('Trasferimento stornato');
  return amount < 0 ? msg('Commissione di Premura') : msg('Commissione restituita');
}

function movementRow(movement: Movement, locale: Locale): Html {
  return html`<tr>
    <td>${wordsIn(locale)(nameOf(movement))} <small>${dayIn(locale, movement.created)}</small></td>
    <td>${formatEuros(movement.amount, locale)}</td>
  </tr>`;
}

/** `movements` come newest first. */
export function dashboardPage(account: Account, balance: Balance, movements: Movement[], locale: Locale): Page {
  const t = wordsIn(locale);
  const active = account.status === 'active';
  const paidOut = sum(movements, ({ kind, amount }) => (kind === 'payout' ? -amount : 0));
  const table = html`<table>
    <thead>
      <tr>
        <th>${t(msg('Movimento'))}</th>
        <th>${t(msg('Importo'))}</th>
      </tr>
    </thead>
    <tbody>
      ${movements.slice(0, MOVEMENTS_SHOWN).map((movement) => movementRow(movement, locale))}
    </tbody>
  </table>`;
  const content = html`<div class="split">
    <div>
      <a class="back" href="/"><span aria-hidden="true">←</span> ${t(msg('Torna a Premura'))}</a>
      <h1>${account.name}</h1>
      <p class="muted">${t(msg('Incassi al netto di commissioni e rimborsi'))}</p>
      <p class="amount">${formatEuros(balance.pending + balance.available + paidOut, locale)}</p>
      ${facts([
        [t(msg('In arrivo')), formatEuros(balance.pending, locale)],
        [t(msg('Nel prossimo bonifico')), formatEuros(balance.available, locale)],
        [t(msg('Già sul tuo conto')), formatEuros(paidOut, locale)],
      ])}
      <form class="card" method="post">
        <h2>${active ? t(msg('Account attivo')) : t(msg('Account sospeso'))}</h2>
        <p class="muted">
          ${t(msg('Stripe può sospendere un account, per esempio per un documento scaduto. Finché è sospeso non riceve pagamenti.'))}
        </p>
        <button class="button" name="enabled" value="${String(!active)}">
          ${active ? t(msg('Sospendi l’account')) : t(msg('Riattiva l’account'))}
        </button>
      </form>
      <a class="back" href="${PAGES_PATH}/payments">${t(msg('Simula la contestazione di un pagamento'))}</a>
    </div>
    <section class="card">
      <h2>${t(msg('Ultimi movimenti'))}</h2>
      ${movements.length > 0 ? table : html`<p class="muted">${t(msg('Ancora nessun movimento. La tua quota arriva qui dopo ogni visita.'))}</p>`}
    </section>
  </div>`;
  return { locale, title: t(msg('I tuoi incassi')), content };
}
