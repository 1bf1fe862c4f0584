import formbody from '@fastify/formbody';
import type { FastifyInstance, FastifyPluginAsync, FastifyReply } from 'fastify';
import type { Locale } from '#domain/locale.ts';
import { msg } from '#domain/message.ts';
import { localeOf } from '#server/http/request.ts';
import { findAccount, findLink, markLink, setAccountEnabled } from '#server/sandbox/stripe/books/accounts.ts';
import { balanceOf } from '#server/sandbox/stripe/books/balances.ts';
import { missing, PAGES_PATH, Refusal } from '#server/sandbox/stripe/books/books.ts';
import type { Books } from '#server/sandbox/stripe/books/books.ts';
import { chargeCard, findSession } from '#server/sandbox/stripe/books/sessions.ts';
import type { Account } from '#server/sandbox/stripe/books/tables.ts';
import type { Context } from '#server/sandbox/stripe/context.ts';
import { checkoutPage, successUrlOf } from './checkout-page.ts';
import { dashboardPage } from './dashboard-page.ts';
import { notice, renderPage, wordsIn } from './layout.ts';
import type { Page } from './layout.ts';
import { onboardingPage } from './onboarding-page.ts';
import { addFunds, playTheBank, showPayment, showPayments } from './payment-handlers.ts';
import { STYLE } from './style.ts';
import { choiceOf, type Handler, type Outcome, type Visit } from './visit.ts';

// Only a Checkout Session names a language. The other pages follow the browser, as Stripe's do.

const showCheckout: Handler = async (books, { params }) => checkoutPage(await findSession(books, params.id));

const pay: Handler = async (books, visit) => {
  const accepted = choiceOf(visit, 'outcome', ['success', 'declined']) === 'success';
  const session = await findSession(books, visit.params.id);
  if (session.status === 'expired') return checkoutPage(session);
  if (session.status === 'open') {
    if (session.accountId && (await findAccount(books, session.accountId)).status !== 'active')
      return checkoutPage(session, 'accountDisabled');
    await chargeCard(books, session, accepted ? 'accepted' : 'declined');
    if (!accepted) return checkoutPage(session, 'declined');
  }
  return { redirect: successUrlOf(session) };
};

const showOnboarding: Handler = async (books, visit) => {
  const link = await findLink(books, 'onboarding', visit.params.id);
  if (link.state !== 'new') return { redirect: link.refreshUrl };
  await markLink(books, link, 'opened');
  return onboardingPage(await findAccount(books, link.accountId), link, localeOf(visit));
};

const finishOnboarding: Handler = async (books, visit) => {
  const completed = choiceOf(visit, 'outcome', ['success', 'declined']) === 'success';
  const link = await findLink(books, 'onboarding', visit.params.id);
  if (link.state === 'used') return { redirect: link.refreshUrl };
  await markLink(books, link, 'used');
  if (completed) await setAccountEnabled(books, link.accountId, true);
  return { redirect: link.returnUrl };
};

/** Once opened in time, the link stands for the login that Stripe would keep in a cookie. */
async function logIn(books: Books, { params }: Visit): Promise<Account> {
  const link = await findLink(books, 'dashboard', params.id);
  if (link.state === 'used') missing('link', link.id);
  await markLink(books, link, 'opened');
  return findAccount(books, link.accountId);
}

const showDashboard: Handler = async (books, visit) => {
  const account = await logIn(books, visit);
  const movements = await books.store
    .selectFrom('movements')
    .selectAll()
    .where('accountId', '=', account.id)
    .orderBy('created', 'desc')
    .orderBy('position', 'desc')
    .execute();
  return dashboardPage(account, await balanceOf(books, account.id), movements, localeOf(visit));
};

const switchAccount: Handler = async (books, visit) => {
  const enabled = choiceOf(visit, 'enabled', ['true', 'false']) === 'true';
  await setAccountEnabled(books, (await logIn(books, visit)).id, enabled);
  return { redirect: `${books.pagesUrl}/dashboard/${visit.params.id}` };
};

function refusalPage({ status, message }: Refusal, locale: Locale): Page {
  const t = wordsIn(locale);
  if (status !== 404) {
    return notice(
      locale,
      status,
      t(msg('Richiesta non valida')),
      t(msg('Invia uno tra: {choices}', { choices: message })),
    );
  }
  const text = t(msg('È scaduto o incompleto. Torna a Premura per averne uno nuovo.'));
  return notice(locale, status, t(msg('Questo link non è valido')), text);
}

function send(reply: FastifyReply, outcome: Outcome): FastifyReply {
  reply.header('cache-control', 'no-store');
  if ('redirect' in outcome) return reply.redirect(new URL(outcome.redirect).href, 303);
  // Browsers check a form's redirect against form-action too.
  const formAction = ["'self'", ...(outcome.leadsTo ?? []).map((url) => new URL(url).origin)].join(' ');
  return reply
    .status(outcome.status ?? 200)
    .header(
      'content-security-policy',
      `default-src 'none'; style-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'; form-action ${formAction}`,
    )
    .type('text/html; charset=utf-8')
    .send(renderPage(outcome));
}

function route(server: FastifyInstance, context: Context, path: string, show: Handler, submit: Handler): void {
  server.route({
    method: ['GET', 'POST'],
    url: `${PAGES_PATH}/${path}`,
    // A HEAD would use up a link.
    exposeHeadRoute: false,
    async handler(visit: Visit, reply) {
      try {
        if (path.endsWith(':id') && !/^\w+$/.test(visit.params.id)) missing('page', visit.params.id);
        return send(
          reply,
          await context.transactAndNotify((books) => (visit.method === 'GET' ? show : submit)(books, visit)),
        );
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return send(reply, refusalPage(error, localeOf(visit)));
      }
    },
  });
}

export function hostedPages(context: Context): FastifyPluginAsync {
  return async (server) => {
    await server.register(formbody, { bodyLimit: 1024 });
    server.get(`${PAGES_PATH}/style.css`, (_, reply) => reply.type('text/css; charset=utf-8').send(STYLE));
    route(server, context, 'checkout/:id', showCheckout, pay);
    route(server, context, 'onboarding/:id', showOnboarding, finishOnboarding);
    route(server, context, 'dashboard/:id', showDashboard, switchAccount);
    route(server, context, 'payments', showPayments, addFunds);
    route(server, context, 'payments/:id', showPayment, playTheBank);
  };
}
