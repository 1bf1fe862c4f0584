import sharp from 'sharp';
import type { Route } from '#contract/api.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { bookAndPay, bookDirect, hold, of } from '#tests/support/bookings.ts';
import { newCustomer, newProfessional, PASSWORD, registerProfessional } from '#tests/support/people.ts';
import { endpointOf, type Request, rolesOf, setStage } from '#tests/support/stage.ts';
import { at, later, WEDNESDAY } from '#tests/support/times.ts';
import type { World } from '#tests/support/world.ts';
import { identityScenes } from './identity-scenes.ts';

/** For any write, a request that succeeds. The stage's own serves, unless a scene here says otherwise. */
export async function stageWrites(world: World) {
  const stage = await setStage(world);
  const customer = await newCustomer(world);
  const professional = await newProfessional(world);
  const { api, serviceId } = professional;
  const picture = sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } }).png();
  const upload = {
    file: new File([await picture.toBuffer()], 'prova.png'),
    body: { linkedEntity: { linkedEntityType: 'userProfilePic' } },
  } as const;
  let days = 0;
  const freeStart = () => later(at('10:00'), days++ * 24 * 60);
  const period = (from = freeStart()) => ({ body: { from, to: later(from, 60) } });
  const options = () => ({ movingOptions: [1, 2, 3].map(() => ({ from: freeStart() })) });
  const booked = () => bookAndPay(customer, professional, freeStart());
  const asCustomer = (thing: { _id: string }) => ({ token: customer.token, ...of(thing) });
  const asProfessional = (thing: { _id: string }) => ({ token: professional.token, ...of(thing) });
  const stranger = async () => ({ token: (await newCustomer(world)).token });
  const askToMove = (visit: Reservation) => customer.api.call('POST /reservations/:id/moveRequest', of(visit));
  const propose = (visit: Reservation) =>
    api.call('POST /reservations/:id/moveProposal', { ...of(visit), body: options() });
  const wait = { serviceId, mode: 'store', day: WEDNESDAY } as const;

  async function begun(visit: Promise<Reservation> = booked()) {
    await world.setClock((await visit).to);
    return visit;
  }

  async function pairPhone() {
    const { code } = await api.call('POST /pairing-codes');
    return world.visitor.call('POST /scanner', { body: { code, name: 'Prova' } });
  }

  const SCENES: Partial<Record<Route, () => Partial<Request> | Promise<Partial<Request>>>> = {
    'POST /auth/:role': () => ({
      params: { role: 'user' },
      headers: { authorization: `Basic ${btoa(`${customer.email}:${PASSWORD}`)}` },
    }),
    'DELETE /auth/session': stranger,
    'DELETE /users/me': stranger,
    'PUT /users/me/password': async () => ({
      headers: { authorization: `Basic ${btoa(`${(await newCustomer(world)).email}:${PASSWORD}`)}` },
      body: { password: 'Nuova.2027' },
    }),
    ...identityScenes(world),
    'POST /uploads': () => ({ token: customer.token, ...upload }),
    'DELETE /uploads/:id': async () => asCustomer(await customer.api.call('POST /uploads', upload)),
    async 'POST /users/:userId/payments/activate'() {
      const { token, userId } = await registerProfessional(world);
      return { token, params: { userId } };
    },
    'POST /reservations': () => ({ token: customer.token, body: { serviceId, from: freeStart(), mode: 'store' } }),
    'POST /payments/performedservice/:id': async () =>
      asCustomer({ _id: (await hold(customer, professional, freeStart())).performedServiceId }),
    'POST /waiting-list': () => ({ token: customer.token, body: wait }),
    'DELETE /waiting-list/:id': async () => asCustomer(await customer.api.call('POST /waiting-list', { body: wait })),
    'DELETE /reservations/:id/moveRequest': async () => asCustomer(await askToMove(await booked())),
    'DELETE /reservations/:id/moveProposal': async () => asProfessional(await propose(await booked())),
    'POST /reservations/:id/attendance': async () =>
      asCustomer(await api.call('DELETE /reservations/:id/moveProposal', of(await propose(await booked())))),
    async 'PUT /reservations/:id/dates'() {
      const visit = await propose(await booked());
      return { ...asCustomer(visit), body: { from: visit.movingOptions[0]!.from } };
    },
    async 'POST /reservations/:id/cancellationForChanges'() {
      const visit = await askToMove(await booked());
      const body = options();
      await api.call('POST /reservations/:id/setMoveOptions', { ...of(visit), body });
      await customer.api.call('PUT /reservations/:id/dates', { ...of(visit), body: body.movingOptions[0]! });
      return asProfessional(await askToMove(visit));
    },
    async 'POST /reservations/:id/reopening'() {
      const visit = await begun(bookDirect(professional, freeStart()));
      return asProfessional(await api.call('POST /reservations/:id/noShow', of(visit)));
    },
    'POST /reservations/:id/seriesCancellation': async () =>
      asProfessional(await bookDirect(professional, later(freeStart(), 300), { weeks: 2 })),
    'POST /reservations/:id/confirmationRequest': async () => asProfessional(await begun()),
    'POST /reservations/:id/confirmation': async () =>
      asCustomer(await api.call('POST /reservations/:id/confirmationRequest', of(await begun()))),
    'POST /reservations/:id/noShow': async () => asProfessional(await begun()),
    async 'PUT /performed-services/:id'() {
      const { performedServiceId: _id, qrCode: code } = await begun();
      return { ...asProfessional({ _id }), body: { performedStatus: 'performed', code } };
    },
    'POST /scans': async () => ({ token: professional.token, body: { code: (await begun()).qrCode } }),
    'POST /scanner/scans': async () => ({ token: (await pairPhone()).token, body: { code: (await begun()).qrCode } }),
    async 'DELETE /devices/:id'() {
      await pairPhone();
      return asProfessional((await api.call('GET /devices'))[0]!);
    },
    'DELETE /time-off/:id': async () => asProfessional(await api.call('POST /time-off', period())),
    'DELETE /extra-openings/:id': async () => asProfessional(await api.call('POST /extra-openings', period())),
    async 'PUT /notifications/:id/markRead'() {
      await booked();
      return asCustomer((await customer.api.call('GET /notifications'))[0]!);
    },
  };

  return async (route: Route): Promise<Request> => {
    const scene = SCENES[route];
    if (!scene) return (await stage.prepare(route, rolesOf(route)[0]!)).request;
    return { params: {}, query: {}, body: endpointOf(route).body && {}, ...(await scene()) };
  };
}
