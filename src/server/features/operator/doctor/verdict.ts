export interface Verdict {
  status: 'ok' | 'warning' | 'failed';
  detail: string;
  /** The list that tells more. */
  see?: 'refunds' | 'transfers' | 'mail';
}

export const ok = (detail: string): Verdict => ({ status: 'ok', detail });
export const warning = (detail: string): Verdict => ({ status: 'warning', detail });
export const failed = (detail: string): Verdict => ({ status: 'failed', detail });
