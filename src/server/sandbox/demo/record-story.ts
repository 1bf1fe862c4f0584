import { dayOf } from '#domain/time.ts';
import { certificatePdf } from './certificate.ts';
import { Dice, nth } from './dice.ts';
import type { Cast } from './login-stories.ts';
import type { World } from './world.ts';

/** No place has the code Z999, so the tax code is nobody's. */
const DETAILS = new Map([
  [
    'Ernesto Bellini',
    {
      birthDate: '1958-03-14',
      fiscalCode: 'BLLRST58C14Z999T',
      billingAddress: JSON.stringify({
        street: 'Via Lorenteggio 14',
        postalCode: '20146',
        city: 'Milano',
        province: 'MI',
      }),
    },
  ],
  [
    'Renata Colombo',
    {
      birthDate: '1966-05-21',
      // No line starts with these digits, so nobody real is called.
      phoneNumber: '+390200009003',
      billingAddress: JSON.stringify({ street: 'Via Savona 52', postalCode: '20144', city: 'Milano', province: 'MI' }),
      notes: 'Spalla destra. Allergica al cerotto: per il taping usare quello ipoallergenico.',
    },
  ],
  ['Luisa Tosi', { birthDate: '1984-10-02' }],
]);

const COURSE = [
  'Prima valutazione. Dolore alla spalla destra da due mesi, 7 su 10, peggiore di notte. Elevazione a 110°.',
  'Dolore a 5 su 10. Mobilizzazione e lavoro sulla scapola.\nA casa: pendolo ed elastico leggero, due volte al giorno.',
  'Dorme senza svegliarsi. Elevazione a 150°. La prossima volta aumentiamo il carico.',
];

/** Gives a few of the demo professional's clients a full card: details, a note for each visit, and a signed consent. */
export function tellRecordStory({ rows }: World, { professional }: Cast): void {
  const dice = new Dice('records');
  const professionalId = professional.id;
  for (const client of rows.clients) {
    const details = client.professionalId === professionalId && DETAILS.get(client.name);
    if (!details) continue;
    Object.assign(client, details);
    const clientId = client.id;
    const visits = rows.reservations
      .filter((visit) => visit.clientId === clientId && visit.state === 'performed')
      .toSorted((a, b) => a.startsAt.getTime() - b.startsAt.getTime())
      .slice(-COURSE.length);
    for (const [index, { startsAt, endsAt }] of visits.entries()) {
      const day = dayOf(startsAt.getTime());
      rows.visitNotes.push({ id: dice.id(), clientId, day, text: nth(COURSE, index), createdAt: endsAt });
    }
    const [first] = visits;
    if (!first) continue;
    const name = 'Consenso informato';
    const content = certificatePdf(name, [client.name, 'Documento inventato per la demo di Premura.']);
    const file = { name, mediaType: 'application/pdf', extension: 'pdf', content };
    rows.clientAttachments.push({ id: dice.id(), professionalId, clientId, ...file, createdAt: first.startsAt });
  }
}
