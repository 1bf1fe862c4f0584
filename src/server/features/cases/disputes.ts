import type { App } from '#server/app.ts';

/** The job that follows each change to a dispute. */
export async function followDisputeCase(app: App, disputeId: string): Promise<void> {
  app.log.info({ disputeId }, 'dispute changed');
}
