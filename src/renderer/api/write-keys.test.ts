import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiFailure } from '#contract/client.ts';
import { createWriteKeys, type Doubts } from './write-keys.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const WRITES: Record<string, [route: string, content: object]> = {
  add: ['POST /services', { name: 'Seduta' }],
  addOther: ['POST /services', { name: 'Massaggio' }],
  remove: ['DELETE /services/:id', { id: '1' }],
  read: ['PUT /notifications/markRead', {}],
  register: ['POST /auth/register/user', { password: 'Premura.2027' }],
  logIn: ['POST /auth/:role', { basic: { password: 'Premura.2027' } }],
  upload: ['POST /uploads', { file: new File(['a'], 'a.png') }],
  uploadOther: ['POST /uploads', { file: new File(['b'], 'b.png') }],
};

const OUTCOMES: Record<string, () => Promise<unknown>> = {
  ok: () => Promise.resolve(),
  hangs: () => new Promise(() => {}),
  lost: () => Promise.reject(new ApiFailure(0)),
  fault: () => Promise.reject(new ApiFailure(500, { code: 'internal', message: '' })),
  refused: () => Promise.reject(new ApiFailure(409, { code: 'requestInterrupted', message: '' })),
};

/** Answers a letter for each write of the story: the same letter for the same key. */
async function keysOf(story: string) {
  let stored: Doubts = {};
  const open = () => createWriteKeys(stored, (doubts) => (stored = doubts));
  let keys = open();
  const sent: string[] = [];
  for (const step of story.split(' ')) {
    const [name = '', outcome = 'ok'] = step.split(':');
    if (name === 'click' || name === 'double') keys.noteGesture(name === 'double');
    else if (name === 'reload') keys = open();
    else if (name === 'hours') vi.advanceTimersByTime(2 * 3_600_000);
    else keys.send(...WRITES[name]!, (key) => (sent.push(key), OUTCOMES[outcome]!())).catch(() => {});
    await vi.advanceTimersByTimeAsync(10);
  }
  return sent.map((key) => 'ABCDE'[[...new Set(sent)].indexOf(key)]).join('');
}

test.each([
  ['click add:lost click add', 'AA'],
  ['click add:fault click add:lost click add click add', 'AAAB'],
  ['click add:hangs click add', 'AA'],
  ['click add double add', 'AA'],
  ['click add:hangs reload click add', 'AA'],
  ['click add:lost click read click add', 'ABA'],
  ['click upload:lost click upload click uploadOther', 'AAB'],
  ['click register logIn:lost click register logIn', 'ABAB'],
  ['click add click add', 'AB'],
  ['click add add', 'AB'],
  ['click add click double add', 'AB'],
  ['click add reload click add', 'AB'],
  ['click add:refused click add', 'AB'],
  ['click add:lost click addOther', 'AB'],
  ['click add:lost click remove click add', 'ABC'],
  ['click add:lost hours click add', 'AB'],
  // Nothing made from a password is stored.
  ['click register:lost reload click register', 'AB'],
])('%s: %s', async (story, expected) => {
  expect(await keysOf(story)).toBe(expected);
});
