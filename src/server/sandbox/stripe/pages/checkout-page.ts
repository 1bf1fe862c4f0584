import type { Locale } from '#domain/locale.ts';
import { msg } from '#domain/message.ts';
import { formatEuros } from '#domain/wording.ts';
import type { Session } from '#server/sandbox/stripe/books/tables.ts';
import { html } from '#server/http/html.ts';
import { facts, notice, wordsIn } from './layout.ts';
import type { Page } from './layout.ts';

export function successUrlOf({ id, successUrl }: Session): string {
  return successUrl.replaceAll('{CHECKOUT_SESSION_ID}', id);
}

export function checkoutPage(session: Session, problem?: 'declined' | 'accountDisabled'): Page {
  const locale: Locale = session.locale === 'it' ? 'it-IT' : 'en-US';
  const t = wordsIn(locale);
  if (session.status === 'expired') {
    const text = t(msg('Non ti è stato addebitato nulla. Torna a Premura per riprovare.'));
    return notice(locale, 410, t(msg('Questa pagina di pagamento è scaduta')), text, session.cancelUrl);
  }
  if (session.status === 'complete') {
    const text = t(msg('Non devi fare altro.'));
    return notice(locale, 200, t(msg('Hai già pagato')), text, successUrlOf(session));
  }

  const problems = {
    declined: t(msg('La carta è stata rifiutata. Non ti è stato addebitato nulla: puoi riprovare.')),
    accountDisabled: t(
      msg('Il professionista non può ricevere pagamenti in questo momento. Non ti è stato addebitato nulla.'),
    ),
  };
  const title = t(msg('Paga con carta'));
  const total = formatEuros(session.amount, locale);
  const content = html`<div class="split">
    <div>
      <a class="back" href="${session.cancelUrl}"><span aria-hidden="true">←</span> ${t(msg('Torna indietro'))}</a>
      <p class="muted">${session.label}</p>
      <p class="amount">${total}</p>
    </div>
    <form class="card" method="post">
      <h1>${title}</h1>
      ${problem && html`<p class="alert" role="alert">${problems[problem]}</p>`}
      <div class="test-card">
        <span>${t(msg('Carta di prova'))}</span><strong>4242 4242 4242 4242</strong><span>12/34 · CVC 123</span>
      </div>
      ${facts([['E-mail', session.email]])}
      <button class="button primary" name="outcome" value="success">${t(msg('Paga {total}', { total }))}</button>
      <button class="button" name="outcome" value="declined">${t(msg('Simula una carta rifiutata'))}</button>
    </form>
  </div>`;
  return { locale, title, content, leadsTo: [session.successUrl] };
}
