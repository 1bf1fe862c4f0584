import { expect, test } from 'vitest';
import type { CaseBrief, CaseStatus } from './cases.ts';
import { choreOf, listChores } from './chores.ts';

const VISIT = {
  state: 'confirmed',
  origin: 'marketplace',
  from: '2027-02-09T09:00:00Z',
  to: '2027-02-09T10:00:00Z',
  moveState: 'none',
  needsNewOptions: false,
} as const;

const CLAIM = { _id: 'c', kind: 'absence', deadline: '2027-02-12T12:00:00Z', outcome: null } as const;
const claim = (status: CaseStatus): { cases: CaseBrief[] } => ({ cases: [{ ...CLAIM, status }] });

test.each([
  [{}, '02-08T09:00', undefined],
  [{ moveState: 'requested' }, '02-09T08:59', 'answer'],
  [{ moveState: 'requested' }, '02-09T09:00', undefined],
  [{ moveState: 'offered' }, '02-08T09:00', undefined],
  [{ moveState: 'offered', needsNewOptions: true }, '02-09T08:59', 'newOptions'],
  [{ moveState: 'proposed', needsNewOptions: true }, '02-09T08:59', 'newOptions'],
  [{ moveState: 'proposed', needsNewOptions: true }, '02-09T09:00', undefined],
  [{}, '02-09T09:59', undefined],
  [{}, '02-09T10:00', 'validate'],
  [{}, '02-16T09:00', 'validate'],
  [{}, '02-16T09:01', undefined],
  [{ origin: 'direct' }, '02-09T09:59', undefined],
  [{ origin: 'direct' }, '06-01T00:00', 'markDone'],
  [{ state: 'noShow' }, '02-09T10:00', undefined],
  [{ state: 'noShow', origin: 'direct' }, '02-09T10:00', undefined],
  [{ state: 'performed' }, '02-09T10:00', undefined],
  [claim('awaitingProfessional'), '02-12T11:59', 'answerCase'],
  [{ state: 'noShow', ...claim('awaitingProfessional') }, '02-12T11:59', 'answerCase'],
  [claim('awaitingProfessional'), '02-12T12:00', undefined],
  [claim('awaitingOperator'), '02-10T12:00', undefined],
  [{ state: 'held' }, '02-09T10:00', undefined],
  [{ state: 'cancelled', moveState: 'requested' }, '02-08T09:00', undefined],
] as const)('a visit with %o, at %s, waits for %s', (changes, now, chore) => {
  expect(choreOf({ ...VISIT, ...changes }, Date.parse(`2027-${now}Z`))).toBe(chore);
});

test('the list counts a visit and a case once, the old address once, and a clash apart', () => {
  const visit = (_id: string, changes = {}) => ({ ...VISIT, _id, ...changes });
  const coming = { from: '2027-02-11T09:00:00Z', to: '2027-02-11T10:00:00Z' };
  const moving = visit('moving', { ...coming, moveState: 'requested' });
  const sources = {
    entries: [
      visit('past'),
      visit('past'),
      visit('claimed', claim('awaitingProfessional')),
      moving,
      visit('calm', coming),
    ],
    cases: [...claim('awaitingProfessional').cases, { ...CLAIM, _id: 'theirs', status: 'awaitingOperator' as const }],
    atOldAddress: [visit('first', coming), visit('second', coming)],
    clashes: [moving],
  };
  expect(listChores(sources, Date.parse('2027-02-10T09:00Z')).map(({ kind, id }) => `${kind} ${id}`)).toEqual([
    'answerCase c',
    'answer moving',
    'oldAddress first',
    'clash moving',
    'validate past',
  ]);
});
