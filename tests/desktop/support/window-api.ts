import type { Page } from '@playwright/test';
import { createApiClient } from '#contract/client.ts';

/** The API as the window calls it: through main, and so through the outbox. */
export function apiOf(page: Page) {
  async function viaWindow(path: unknown, { method, body }: RequestInit = {}): Promise<Response> {
    const { status, text } = await page.evaluate(
      async (sent) => {
        const headers = { 'content-type': 'application/json', 'idempotency-key': crypto.randomUUID() };
        const response = await fetch(sent.path, { method: sent.method, body: sent.body, headers });
        return { status: response.status, text: await response.text() };
      },
      { path: path as string, method, body: body as string | undefined },
    );
    return new Response(text || null, { status, headers: { 'content-type': 'application/json' } });
  }
  return createApiClient({ baseUrl: '', headers: () => ({}), fetch: viaWindow });
}
