import { pageUrl } from '#domain/links.ts';
import * as pages from '#domain/pages.ts';
import type { MailMessage } from '#server/gateways/mail/mailer.ts';
import type { Settings } from '#server/settings.ts';
import { type Letter, letterPage } from './letter-page.ts';

export function compose({ publicUrl, site }: Settings, letter: Letter): MailMessage {
  const { to, subject, paragraphs, details = [], qr, action, aside } = letter;
  const link = pageUrl(publicUrl, action?.route ?? pages.home);
  const asideLink = pageUrl(publicUrl, aside?.route ?? pages.home);
  const { name, address, supportEmail } = site.company;
  const signature = `${name} · ${address}\n${supportEmail}`;
  const blocks = [
    ...paragraphs,
    details.map((pair) => pair.join(': ')).join('\n'),
    qr && `${qr.caption} ${qr.code}`,
    action && `${action.label}: ${link}`,
    aside && `${aside.label}: ${asideLink}`,
    signature,
  ];
  return {
    to,
    subject,
    text: blocks.filter(Boolean).join('\n\n'),
    html: letterPage(letter, link, signature, asideLink).markup,
    qrText: qr?.text,
  };
}
