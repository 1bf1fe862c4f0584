import { msg } from '#domain/message.ts';
import type { ErrorTable } from './table.ts';

// prettier-ignore
export const PEOPLE_ERRORS = {
  relativeExists: [409, msg('Hai già un familiare con questo nome')],
  sameClient: [400, msg('Scegli un cliente diverso da questo')],
  twoAccounts: [409, msg('Questi due clienti hanno ciascuno il proprio account Premura e non si possono unire')],
  nothingToSeparate: [409, msg('Questa scheda non è stata unita a un account')],
} satisfies ErrorTable;
