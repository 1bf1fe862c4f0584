import type { GeneratedAlways } from 'kysely';
import type { Coordinates } from '#domain/geo.ts';
import type { Mode } from '#domain/reservation.ts';
import type { Day } from '#domain/time.ts';
import type { Json, JsonWithDefault } from './json.ts';

export interface WaitingListTables {
  /** The waiting list. Starts are milliseconds; `Waiter` says what they mean. */
  waits: {
    id: string;
    sequence: GeneratedAlways<number>;
    userId: string;
    professionalId: string;
    serviceId: string;
    mode: Mode;
    day: Day;
    home: JsonWithDefault<Coordinates | null>;
    seenStarts: Json<number[]>;
    toldStarts: JsonWithDefault<number[]>;
    offer: JsonWithDefault<{ from: number; at: number } | null>;
  };
}
