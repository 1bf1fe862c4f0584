import { type ApiClient, createApiClient } from '#contract/client.ts';
import { apiHeaders, watchedFetch } from './api.ts';

/** A client that shows each piece of an answer as it arrives, and waits for as long as it takes. */
export function watching(onPiece: (piece: Uint8Array, headers: Headers) => void): ApiClient {
  const fetch: typeof watchedFetch = async (...request) => {
    const response = await watchedFetch(...request);
    if (!response.ok || !response.body) return response;
    const watcher = new TransformStream<Uint8Array, Uint8Array>({
      transform(piece, next) {
        onPiece(piece, response.headers);
        next.enqueue(piece);
      },
    });
    // Read here, so that a download that breaks off fails as a lost connection does.
    return new Response(await new Response(response.body.pipeThrough(watcher)).blob(), response);
  };
  return createApiClient({ baseUrl: '', headers: apiHeaders, fetch });
}
