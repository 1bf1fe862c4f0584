import type { Locale } from '#domain/locale.ts';
import { msg } from '#domain/message.ts';
import type { Account, Link } from '#server/sandbox/stripe/books/tables.ts';
import { html } from '#server/http/html.ts';
import { facts, wordsIn } from './layout.ts';
import type { Page } from './layout.ts';

export function onboardingPage(account: Account, link: Link, locale: Locale): Page {
  const t = wordsIn(locale);
  const title = t(msg('Attiva i pagamenti'));
  const content = html`<form class="card narrow" method="post">
    <h1>${title}</h1>
    <p class="muted">
      ${t(msg('Qui Stripe ti chiederebbe un documento e il conto su cui ricevere gli incassi. In questa prova basta confermare.'))}
    </p>
    ${facts([
      [t(msg('Nome')), account.name],
      ['E-mail', account.email],
      [t(msg('IBAN di prova')), 'IT00 •••• •••• 0000'],
    ])}
    <button class="button primary" name="outcome" value="success">${t(msg('Completa l’attivazione'))}</button>
    <button class="button" name="outcome" value="declined">${t(msg('Rinuncia per ora'))}</button>
  </form>`;
  return { locale, title, content, leadsTo: [link.returnUrl, link.refreshUrl] };
}
