import { Failure } from '#server/failure.ts';

export const JSON_LIMIT = { bytes: 100 * 1024, depth: 16 };

function isTooDeep(json: string): boolean {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < json.length && depth <= JSON_LIMIT.depth; at++) {
    const character = json[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return depth > JSON_LIMIT.depth;
}

/** An empty body is no body: many clients send the JSON header with every call. */
export function parseJson(text: string): unknown {
  if (text.trim() === '') return undefined;
  if (isTooDeep(text)) throw new Failure('tooDeep');
  try {
    return JSON.parse(text);
  } catch {
    throw new Failure('malformedRequest');
  }
}
