import type { FastifyReply } from 'fastify';
import type { AccountActor, App } from '#server/app.ts';
import type { Cue } from '#server/http/live-hub.ts';
import { actorOfToken } from './sessions.ts';

export function streamEvents(app: App, actor: AccountActor, token: string | undefined, { sse }: FastifyReply): void {
  async function pass(cue: Cue): Promise<void> {
    if (cue === 'closing') sse.close();
    else if (cue !== 'logins') await sse.send({ event: cue, data: {} });
    else if (!(await actorOfToken(app.db, token))) sse.close();
  }
  // A stream that fails is closed: its client reconnects and reads everything again.
  const listener = (cue: Cue): void => void pass(cue).catch(() => sse.close());

  sse.keepAlive();
  sse.onClose(
    app.live.subscribe(actor.role === 'user' ? [actor.userId] : [actor.userId, actor.professionalId], listener),
  );
  listener('ready');
}
