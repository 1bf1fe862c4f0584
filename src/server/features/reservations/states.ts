import { type RawBuilder, sql } from 'kysely';
import { isLive, mayYetHappen, type State, STATES, takesUpTime } from '#domain/reservation.ts';

// Conditions on `reservations as r`, written from the domain's rules. Literals let a prepared plan use them.

const stateIs = (rule: (state: State) => boolean): RawBuilder<boolean> =>
  sql`r.state in (${sql.join(STATES.filter(rule).map((state) => sql.lit(state)))})`;

export const IS_LIVE: RawBuilder<boolean> = stateIs(isLive);
export const TAKES_UP_TIME: RawBuilder<boolean> = stateIs(takesUpTime);
export const MAY_YET_HAPPEN: RawBuilder<boolean> = stateIs(mayYetHappen);
export const WAS_CONFIRMED: RawBuilder<boolean> = sql`r.confirmed_at is not null`;
