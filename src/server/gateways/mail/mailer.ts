/** The mail server knows no such mailbox. Repeating would not help, and counts against the sender's reputation. */
export class MailboxUnknown extends Error {}

/** Plain data, because it waits in the outbox as JSON. */
export interface MailMessage {
  to: string;
  replyTo?: string;
  /** The page where its reader stops such mail. */
  unsubscribeUrl?: string;
  subject: string;
  text: string;
  html: string;
  /** Drawn as a picture that the HTML shows as `cid:qr`. */
  qrText?: string;
  /** An iCalendar file. */
  calendar?: string;
}

export interface Mailer {
  /** `id` is the same on each attempt, so that a receiver can drop a repeat. */
  send(id: string, message: MailMessage): Promise<void>;
}
