import type { PagePath } from '#domain/links.ts';
import type { Locale } from '#domain/locale.ts';
import { html, type Html } from '#server/http/html.ts';

export type Detail = [label: string, value: string | URL];

/** What a mail says. All of it is plain text; `letterPage` alone makes markup. */
export interface Letter {
  to: string;
  locale: Locale;
  subject: string;
  paragraphs: string[];
  details?: Detail[];
  qr?: { text: string; caption: string; code: string };
  action?: { label: string; route: PagePath };
  /** A second, lesser link. */
  aside?: { label: string; route: PagePath };
}

// Mail programs drop stylesheets, and Outlook lays out nothing but tables.

const TEAL = '#0e6e66';
const CANVAS = '#faf6f0';
const MUTED = '#5c6663';
const SERIF = 'Georgia,serif';
const SANS = 'Helvetica,Arial,sans-serif';

/** A user's words keep their line breaks. */
const lines = (text: string): Html[] =>
  text.split('\n').map((line, index) => html`${index > 0 && html`<br />`}${line}`);

const table = (style: string, rows: Html | Html[]): Html =>
  html`<table role="presentation" cellpadding="0" cellspacing="0" style="${style}">
    ${rows}
  </table>`;

const box = (tableStyle: string, cellStyle: string, content: Html): Html =>
  table(
    tableStyle,
    html`<tr>
      <td style="${cellStyle}">${content}</td>
    </tr>`,
  );

function detailRow([label, value]: Detail, index: number): Html {
  const cell = `padding:10px 0;vertical-align:top;${index > 0 ? 'border-top:1px solid #e9e3d9;' : ''}`;
  const shown =
    value instanceof URL ? html`<a href="${value.href}" style="color:${TEAL}">${value.href}</a>` : lines(value);
  return html`<tr>
    <td style="${cell}width:100px;color:${MUTED};font-size:14px;line-height:24px">${label}</td>
    <td style="${cell}font-weight:600;word-break:break-word">${shown}</td>
  </tr>`;
}

const ticket = ({ caption, code }: NonNullable<Letter['qr']>): Html =>
  box(
    'width:100%;margin-top:16px',
    `padding:24px 16px;border-radius:16px;background:${TEAL};color:#fff;text-align:center`,
    html`<img src="cid:qr" width="200" height="200" alt="QR" style="border-radius:12px" />
      <p style="margin:12px 0 4px;font-size:14px">${caption}</p>
      <p style="margin:0;font-size:26px;font-weight:700;letter-spacing:4px">${code}</p>`,
  );

const button = (label: string, link: string): Html =>
  box(
    'margin-top:24px',
    `padding:13px 24px;border-radius:12px;background:${TEAL}`,
    html`<a href="${link}" style="color:#fff;font-weight:700;text-decoration:none">${label}</a>`,
  );

export function letterPage(letter: Letter, link: string, signature: string, asideLink: string): Html {
  const { locale, subject, paragraphs, details = [], qr, action, aside } = letter;
  const content = html`<h1 style="margin:0 0 16px;font:400 28px/1.2 ${SERIF}">${subject}</h1>
    ${paragraphs.map((text) => html`<p style="margin:0 0 12px;word-break:break-word">${lines(text)}</p>`)}
    ${details.length > 0 && box('width:100%;margin-top:20px', `padding:6px 18px;border-radius:16px;background:${CANVAS}`, table('width:100%', details.map(detailRow)))}
    ${qr && ticket(qr)} ${action && button(action.label, link)}
    ${aside && html`<p style="margin:20px 0 0;font-size:14px"><a href="${asideLink}" style="color:${MUTED}">${aside.label}</a></p>`}`;
  const sheet = html`<p style="margin:0 0 16px;font:700 26px ${SERIF};color:${TEAL};text-align:center">
      Premura<span style="color:#d9754a">.</span>
    </p>
    ${box('width:100%', 'padding:28px 24px;border:1px solid #e9e3d9;border-radius:20px;background:#fff', content)}
    <p style="margin:20px 0 0;font-size:13px;color:${MUTED};text-align:center">${lines(signature)}</p>`;
  return html`<!doctype html>
    <html lang="${locale}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${subject}</title>
      </head>
      <body style="margin:0;background:${CANVAS}">
        ${box('width:100%;max-width:560px;margin:auto', `padding:28px 12px;color:#1f2a28;font:16px/1.5 ${SANS}`, sheet)}
      </body>
    </html>`;
}
