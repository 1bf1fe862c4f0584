import type { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Page } from '#contract/client.ts';
import type { ParamNames, Parsed } from '#contract/endpoint.ts';
import type { Locale } from '#domain/locale.ts';
import type { AccountActor, AdminActor, App, PhoneActor, ProfessionalActor } from '#server/app.ts';
import { notFound } from '#server/failure.ts';

export interface UploadedFile {
  name: string;
  content: Buffer;
}

/** A request that has passed its endpoint's access rule and validation. */
interface Call<Route, E> {
  app: App;
  actor: E extends { access: readonly (infer Role)[] }
    ? Extract<AccountActor, { role: Role }>
    : E extends { access: 'pairedPhone' }
      ? PhoneActor
      : E extends { access: 'admin' }
        ? AdminActor
        : null;
  params: E extends { params: unknown } ? Parsed<E, 'params'> : Record<ParamNames<Route>, string>;
  query: Parsed<E, 'query'>;
  body: Parsed<E, 'body'>;
  file: UploadedFile | null;
  locale: Locale;
  request: FastifyRequest;
  reply: FastifyReply;
}

type Answer<E> = E extends { raw: string }
  ? Buffer | string | Readable | void
  : E extends { isStreamed: true }
    ? Readable
    : E extends { list: true }
      ? Parsed<E, 'response'>[] | Page<Parsed<E, 'response'>>
      : E extends { response: unknown }
        ? Parsed<E, 'response'>
        : void;

export type Handlers<Endpoints> = {
  [Route in keyof Endpoints]: (
    call: Call<Route, Endpoints[Route]>,
  ) => Answer<Endpoints[Route]> | Promise<Answer<Endpoints[Route]>>;
};

/** Some paths name the caller by id. The login decides all the same: any other id does not exist. */
export function ownProfessionalId({ userId, professionalId }: ProfessionalActor, idInPath: string): string {
  if (idInPath !== userId && idInPath !== professionalId) throw notFound();
  return professionalId;
}
