import type { Locale } from '#domain/locale.ts';
import { type Message, msg } from '#domain/message.ts';
import { TIME_ZONE } from '#domain/time.ts';
import { translate } from '#server/i18n.ts';
import { PAGES_PATH } from '#server/sandbox/stripe/books/books.ts';
import { html } from '#server/http/html.ts';
import type { Html } from '#server/http/html.ts';

export interface Page {
  locale: Locale;
  title: string;
  content: Html;
  status?: number;
  /** Where its form may be redirected to. */
  leadsTo?: string[];
}

export function wordsIn(locale: Locale): (message: Message) => string {
  return (message) => translate(message, locale);
}

export function dayIn(locale: Locale, instant: Date): string {
  return instant.toLocaleDateString(locale, { timeZone: TIME_ZONE, dateStyle: 'medium' });
}

export function facts(entries: [name: string, value: string][]): Html {
  return html`<dl>
    ${entries.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

export function notice(locale: Locale, status: number, title: string, text: string, backUrl = '/'): Page {
  const back = translate(msg('Torna a Premura'), locale);
  const content = html`<section class="card narrow">
    <h1>${title}</h1>
    <p>${text}</p>
    <a class="button primary" href="${backUrl}">${back}</a>
  </section>`;
  return { locale, status, title, content };
}

export function renderPage({ locale, title, content }: Page): string {
  const t = wordsIn(locale);
  return html`<!doctype html>
    <html lang="${locale}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${title} · ${t(msg('Pagina di prova'))}</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="${PAGES_PATH}/style.css" />
      </head>
      <body>
        <header>
          <strong>${t(msg('Pagina di prova'))}</strong>
          ${t(msg('Simula Stripe: non si muove denaro vero.'))}
        </header>
        <main>${content}</main>
      </body>
    </html>`.markup;
}
