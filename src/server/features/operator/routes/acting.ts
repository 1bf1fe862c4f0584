import type { AdminActor, App } from '#server/app.ts';
import type { Operator } from '#server/features/operator/audit.ts';

interface Act {
  app: App;
  actor: AdminActor;
  body: { reason?: string | null };
  params: { id: string };
}

/** With the address, since two admins can share a name. */
export const operatorOf = ({ actor, body }: Pick<Act, 'actor' | 'body'>): Operator => ({
  name: `${actor.name} <${actor.email}>`,
  reason: body.reason ?? undefined,
});

/** Runs a use case on the thing that the path names, and answers nothing. */
export async function act<Rest extends unknown[]>(
  call: Act,
  change: (app: App, operator: Operator, id: string, ...rest: Rest) => Promise<unknown>,
  ...rest: Rest
): Promise<void> {
  await change(call.app, operatorOf(call), call.params.id, ...rest);
}
