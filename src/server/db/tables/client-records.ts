import type { GeneratedAlways } from 'kysely';
import type { Day } from '#domain/time.ts';

export interface ClientRecordTables {
  visitNotes: { id: string; clientId: string; day: Day; text: string; createdAt: Date; editedAt: Date | null };
  /** Apart from `files`, which anybody who has an id can read. */
  clientAttachments: {
    id: string;
    professionalId: string;
    clientId: string;
    name: string;
    mediaType: string;
    extension: string;
    content: Buffer;
    size: GeneratedAlways<number>;
    createdAt: Date;
  };
}
