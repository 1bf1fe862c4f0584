import { msg } from '#domain/message.ts';
import type { ErrorTable } from './table.ts';

// prettier-ignore
export const PACKAGE_ERRORS = {
  packageExhausted: [409, msg('Nel pacchetto non restano abbastanza sedute da fissare')],
  packageMismatch: [409, msg('Questo pacchetto è di un altro cliente o di un altro servizio')],
  packageInUse: [409, msg('Alcune sedute sono già state usate: puoi rimborsare quelle che restano')],
  packageSessionsBooked: [409, msg('Alcune di queste sedute sono in agenda. Annullale prima di rimborsarle')],
  visitHasPayments: [409, msg('Per questo appuntamento c’è già un incasso. Annullalo prima di usare il pacchetto')],
  clientHasPackage: [409, msg('Questo cliente ha un pacchetto con sedute da usare. Rimborsale prima di eliminarlo')],
  serviceHasPackages: [409, msg('Ci sono pacchetti di questo servizio con sedute da usare. Puoi eliminarlo quando sono finite o rimborsate')],
} satisfies ErrorTable;
