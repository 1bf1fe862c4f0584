import { ApiFailure, type BodyOf, pathOf, type ResultOf, uploadForm } from '#contract/client.ts';
import type { Api, Route } from '#contract/api.ts';
import { KEY_HEADER } from '#contract/idempotency.ts';
import { platform } from '#renderer/platform/index.ts';
import { apiHeaders } from './api.ts';
import { refreshAfter, refreshed } from './refresh.ts';
import { withKey } from './retries.ts';

type UploadRoute = { [R in Route]: Api[R] extends { upload: true } ? R : never }[Route];

interface Upload<R extends UploadRoute> {
  file: File;
  body: BodyOf<R>;
  params?: Record<string, string>;
  /** From 0 to 1. */
  onProgress: (sent: number) => void;
}

async function send<R extends UploadRoute>(
  route: R,
  { file, body, params, onProgress }: Upload<R>,
  key: string,
): Promise<ResultOf<R>> {
  const request = new XMLHttpRequest();
  request.open(route.slice(0, route.indexOf(' ')), pathOf(route, params));
  request.responseType = 'json';
  for (const [name, value] of Object.entries(apiHeaders())) request.setRequestHeader(name, value);
  request.setRequestHeader(KEY_HEADER, key);
  // In the desktop app the page only hands the file to main, which does the sending.
  const stopFollowing = platform.desktop?.on('uploadProgress', onProgress);
  if (!stopFollowing) request.upload.addEventListener('progress', ({ loaded, total }) => onProgress(loaded / total));
  await new Promise((resolve) => {
    request.addEventListener('loadend', resolve);
    request.send(uploadForm(file, body as object));
  });
  stopFollowing?.();
  if (request.status === 0 || request.status >= 400) throw ApiFailure.from(request.status, request.response);
  return request.response as ResultOf<R>;
}

/** As `api.call`, through XMLHttpRequest: `fetch` cannot tell how much has been sent. */
export function upload<R extends UploadRoute>(route: R, options: Upload<R>): Promise<ResultOf<R>> {
  const write = withKey(route, options, (key) => send(route, options, key));
  return refreshAfter(route, write).finally(refreshed);
}
