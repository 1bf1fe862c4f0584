import { type } from 'arktype';
import { pathOf } from '#contract/client.ts';
import { DESK_ROUTES, type DeskChange } from '#contract/desk/changes.ts';

export type DeskRequest = Pick<DeskChange, 'route' | 'id' | 'body'>;

const ID = '([\\da-f]{24})';
const PATTERNS = DESK_ROUTES.map((route) => {
  const [method] = route.split(' ');
  return { route, pattern: new RegExp(`^${method} ${pathOf(route, { id: 'ID' }).replace('ID', ID)}$`) };
});
const Body = type('string.json.parse').to('Record<string, unknown>');

/** Undefined for any other write, and for a body that is not a JSON object. */
export function readDeskRequest(method: string, pathname: string, text: string): DeskRequest | undefined {
  for (const { route, pattern } of PATTERNS) {
    const match = pattern.exec(`${method} ${pathname}`);
    if (!match) continue;
    const [[, id], body] = [match, Body(text || '{}')];
    return body instanceof type.errors || Array.isArray(body) ? undefined : { route, ...(id && { id }), body };
  }
  return undefined;
}
