import * as pages from '#domain/pages.ts';
import { withQuery } from '#renderer/ui/paths.ts';

export type InfoMessage =
  | 'cancellationSuccess'
  | 'reviewThanks'
  | 'requestSent'
  | 'supportRequestSent'
  | 'timeChangeSuccess'
  | 'workDone'
  | 'passwordChanged'
  | 'profileDeletedSuccess'
  | 'refundOnItsWay'
  | 'customerInformed'
  | 'replyByMail'
  | 'newTicketSent'
  | 'reviewHelpsOthers'
  | 'logInAgain'
  | 'backofficeOnly';

/** The screen that says one thing: a heading, up to two more lines, and a button that leads on. */
export function infoPath([l, l1, l2]: [InfoMessage, InfoMessage?, InfoMessage?], redirectUrl?: string): string {
  return withQuery(pages.info, { l, l1, l2, redirectUrl });
}
