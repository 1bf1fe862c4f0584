import type { App } from '#server/app.ts';

export async function settleShare(app: App, paymentId: string, isLastAttempt: boolean): Promise<void> {
  app.log.debug({ paymentId, isLastAttempt }, 'share due');
}
