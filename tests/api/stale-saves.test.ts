import { expect, test } from 'vitest';
import { of } from '#tests/support/bookings.ts';
import { PDF } from '#tests/support/files.ts';
import { DUOMO, hours, newCustomer, newProfessional, type Professional } from '#tests/support/people.ts';
import { refusal, useWorld } from '#tests/support/world.ts';

const world = useWorld();

interface Subject {
  /** What the record holds at first, and what two pages then each want it to hold. */
  versions: [object, object, object];
  /** A change of another field. */
  unrelated: object;
  save: (body: object) => Promise<unknown>;
}

const SUBJECTS: Record<string, (professional: Professional) => Promise<Subject>> = {
  async "a client's notes"({ api }) {
    const client = await api.call('POST /clients', { body: { name: 'Anna Neri' } });
    return {
      versions: [{ notes: null }, { notes: 'Spalla' }, { notes: 'Ginocchio' }],
      unrelated: { email: 'anna@example.com', expected: { email: null } },
      save: (body) => api.call('PUT /clients/:id', { ...of(client), body }),
    };
  },
  async "a customer's profile"() {
    const { api } = await newCustomer(world);
    return {
      versions: [{ lastName: 'Cliente' }, { lastName: 'Neri' }, { lastName: 'Verdi' }],
      unrelated: { firstName: 'Anna', expected: { firstName: 'Prova' } },
      save: (body) => api.call('PUT /userDatas/me', { body }),
    };
  },
  "a professional's address": async ({ api }) => ({
    versions: [
      { startinAddress: 'Via Torino 1, 20123 Milano' },
      { startinAddress: 'Via Dante 3, Milano', coordinates: DUOMO },
      { startinAddress: 'Via Verdi 7, Milano', coordinates: DUOMO },
    ],
    unrelated: { lastName: 'Neri', expected: { lastName: 'Professionista' } },
    save: (body) => api.call('PUT /professionaldatas/me', { body }),
  }),
  'the weekly hours': async ({ api, id }) => ({
    versions: [{ days: hours('09:00', '13:00') }, { days: hours('08:00', '13:00') }, { days: hours('10:00', '15:00') }],
    unrelated: { horizonDays: 30, expected: { horizonDays: 180 } },
    save: (body) => api.call('PUT /schedulations/:id', { params: { id }, body }),
  }),
  'a service': async ({ api, serviceId: id }) => ({
    versions: [{ price: 6000 }, { price: 7000 }, { price: 6500 }],
    unrelated: { name: 'Massaggio', expected: { name: 'Seduta' } },
    save: (body) => api.call('PUT /services/:id', { params: { id }, body }),
  }),
  async 'a certification'({ api }) {
    const file = new File([new Uint8Array(PDF)], 'laurea.pdf');
    const added = await api.call('POST /certifications', { file, body: { name: 'Laurea', description: 'Pavia' } });
    return {
      versions: [{ name: 'Laurea' }, { name: 'Master' }, { name: 'Diploma' }],
      unrelated: { description: 'Milano', expected: { description: 'Pavia' } },
      save: (body) => api.call('PUT /certifications/:id', { ...of(added), body }),
    };
  },
};

test.for(Object.entries(SUBJECTS))(
  'of two pages that save %s at once, one wins and the other is told',
  async ([, open]) => {
    const { versions, unrelated, save } = await open(await newProfessional(world));
    const [expected, ...wanted] = versions;

    const outcomes = await Promise.allSettled(wanted.map((version) => save({ ...version, expected })));
    expect(outcomes.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
    const [winner, loser] = outcomes[0]!.status === 'fulfilled' ? wanted : [wanted[1], wanted[0]];
    const { status, code, fields } = await refusal(save({ ...loser, expected }));
    expect([status, code, Object.keys(fields)]).toEqual([409, 'changedMeanwhile', Object.keys(expected)]);

    // Another field's save, and the same save again, overwrite nothing.
    expect(await save(unrelated)).toMatchObject(winner);
    expect(await save({ ...winner, expected })).toMatchObject(winner);
    // Once the newer version has been seen, or with no precondition at all, the save goes through.
    expect(await save({ ...loser, expected: winner })).toMatchObject(loser);
    expect(await save(winner)).toMatchObject(winner);
  },
);
