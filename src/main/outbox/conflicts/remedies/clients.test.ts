import { describe, expect, it } from 'vitest';
import type { Client } from '#contract/models/client.ts';
import { detailsToAdd } from './clients.ts';

const card = (details: Partial<Client>) => ({ name: 'Anna Rossi', email: null, notes: null, ...details }) as Client;

describe('two cards of one person', () => {
  // prettier-ignore
  it.each<[string, mine: Partial<Client>, theirs: Partial<Client>, 'mine' | 'theirs', Partial<Client>]>([
    ['an empty field is filled in', { email: 'a@example.com' }, {}, 'theirs', { email: 'a@example.com' }],
    ['nothing is emptied', {}, { email: 'b@example.com', notes: 'Spalla' }, 'mine', {}],
    ['theirs can stay', { email: 'a@example.com' }, { email: 'b@example.com' }, 'theirs', {}],
    ['mine can win', { email: 'a@example.com' }, { email: 'b@example.com' }, 'mine', { email: 'a@example.com' }],
    ['an account keeps its name', { name: 'Rossi Anna' }, { hasAccount: true }, 'mine', {}],
    ['an objection is never lost', { objectsToTs: false }, { objectsToTs: true }, 'mine', {}],
    ['both notes are kept', { notes: 'Ginocchio' }, { notes: 'Spalla' }, 'theirs', { notes: 'Spalla\n\nGinocchio' }],
    ['a note is not said twice', { notes: 'Spalla destra' }, { notes: 'Spalla' }, 'theirs', { notes: 'Spalla destra' }],
  ])('%s', (_name, mine, theirs, keeps, expected) => {
    expect(detailsToAdd(card(mine), card(theirs), keeps)).toEqual(expected);
  });
});
