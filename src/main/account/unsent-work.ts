import { dialog } from 'electron';
import { type Message, msg } from '#domain/message.ts';
import type { Desktop } from '#main/parts.ts';

// The questions that come before unsent work is left, deleted or sent elsewhere.

/** The first button changes nothing. */
async function ask(
  { window, settings: { say } }: Desktop,
  message: Message,
  detail: Message,
  buttons: Message[],
): Promise<number> {
  const { response } = await dialog.showMessageBox(window.open(), {
    type: 'warning',
    message: say(message),
    detail: say(detail),
    buttons: buttons.map(say),
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  return response;
}

/** A `count` of 0 stands for changes that cannot be read, and so not counted. */
async function agreesToDiscard(desktop: Desktop, count: number): Promise<boolean> {
  const question = msg(
    '{count, plural, =0 {Eliminare le modifiche illeggibili?} one {Eliminare la modifica non inviata?} other {Eliminare le # modifiche non inviate?}}',
    { count },
  );
  const detail = msg(
    'Appuntamenti, incassi, note e scansioni che non sono arrivati al server esistono solo su questo computer. Non si potranno recuperare.',
  );
  return (await ask(desktop, question, detail, [msg('Non eliminare'), msg('Elimina per sempre')])) === 1;
}

export async function chooseWhatToDo(desktop: Desktop, count: number): Promise<'stay' | 'keep' | 'discard'> {
  const choice = await ask(
    desktop,
    msg(
      '{count, plural, =0 {Ci sono modifiche che Premura non riesce a leggere} one {# modifica non è ancora stata inviata} other {# modifiche non sono ancora state inviate}}',
      { count },
    ),
    msg(
      'Se esci, ciò che non è stato inviato resta su questo computer fino al tuo prossimo accesso. Intanto nessun altro lo vede, e gli orari che hai occupato restano prenotabili online.',
    ),
    [msg('Resta'), msg('Esci e conserva'), msg('Esci ed elimina…')],
  );
  if (choice === 1) return 'keep';
  return choice === 2 && (await agreesToDiscard(desktop, count)) ? 'discard' : 'stay';
}

export async function discardKeptWork(desktop: Desktop, account: string): Promise<void> {
  const { session } = desktop;
  const work = session.status().keptWork.find((each) => each.account === account);
  if (work && (await agreesToDiscard(desktop, work.unsent))) session.keptWork.discard(account);
}

export async function readdressKeptWork(desktop: Desktop, account: string): Promise<void> {
  const { session } = desktop;
  const from = session.status().keptWork.find((each) => each.account === account)?.otherServer;
  const to = desktop.server();
  if (!from || !to) return;
  const question = msg('Inviare le modifiche a {to}?', { to });
  const detail = msg('Erano destinate a {from}. Conferma solo se è lo stesso server, che ha cambiato indirizzo.', {
    from,
  });
  if ((await ask(desktop, question, detail, [msg('Non inviare'), msg('Usa il nuovo indirizzo')])) === 1)
    session.keptWork.readdress(account);
}

export async function discardUnreadable(desktop: Desktop): Promise<void> {
  const workspace = desktop.session.workspace();
  if (await agreesToDiscard(desktop, 0)) workspace?.discardUnreadable();
}
