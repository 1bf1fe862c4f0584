import { expect } from 'vitest';
import { centsOf, csvRows } from '#tests/support/sales-files.ts';
import { START } from '#tests/support/world.ts';
import { endOfMonth, monthOf, type Stage } from './stage.ts';
import { sum } from '#tests/support/sum.ts';

async function exported({ world, professional }: Stage, period: string, by: 'appointment' | 'payment') {
  const headers = { authorization: `Bearer ${professional.token}` };
  const answer = await fetch(`${world.url}/api/sales/export.csv?period=${period}&by=${by}`, { headers });
  expect(answer.status).toBe(200);
  const rows = csvRows(Buffer.from(await answer.arrayBuffer())).map((row) => ({
    about: [row['Data pagamento'], row.Riferimento, row.Servizio, row.Movimento].join(' '),
    month: row['Data pagamento']!.split('/').toReversed().slice(0, 2).join('-'),
    client: row.Cliente!,
    price: centsOf(row.Prezzo!),
    discount: centsOf(row.Sconto!),
    refund: centsOf(row.Rimborso!),
    paid: centsOf(row['Pagato dal cliente']!),
    coupon: centsOf(row['Coupon a carico di Premura']!),
    gross: centsOf(row.Lordo!),
    retained: centsOf(row['Di cui trattenuto']!),
    direct: centsOf(row['Di cui incasso diretto']!),
    commission: centsOf(row.Commissione!),
    net: centsOf(row.Netto!),
  }));
  const wrong = rows.filter(
    ({ price, discount, refund, paid, coupon, gross, commission, net }) =>
      price - discount - refund !== paid || paid + coupon !== gross || gross - commission !== net,
  );
  expect(wrong, `rows of ${period} by ${by} that do not add across`).toEqual([]);
  return rows;
}

type Rows = Awaited<ReturnType<typeof exported>>;

const AMOUNTS = [
  'price',
  'discount',
  'refund',
  'paid',
  'coupon',
  'gross',
  'retained',
  'direct',
  'commission',
  'net',
] as const;
const totalsOf = (rows: Rows) => Object.fromEntries(AMOUNTS.map((key) => [key, sum(rows, key)]));

/** What must hold of the accountant's files, from one step's end to the next. */
export function exportChecker(stage: Stage) {
  const closed = new Map<string, Rows>();

  return async (earned: number) => {
    const [byPayment, byAppointment]: [Rows, Rows] = [[], []];
    for (let year = 2027; year <= Number(endOfMonth(endOfMonth(stage.now)).slice(0, 4)); year++) {
      byPayment.push(...(await exported(stage, String(year), 'payment')));
      byAppointment.push(...(await exported(stage, String(year), 'appointment')));
    }

    for (let start = START; endOfMonth(start) <= stage.now; start = endOfMonth(start)) {
      const month = monthOf(start);
      if (!closed.has(month)) closed.set(month, await exported(stage, month, 'payment'));
      const rows = byPayment.filter((row) => row.month === month);
      // Only deleting an account takes its name from a sale.
      const asClosed = closed
        .get(month)!
        .map((row, index) =>
          rows[index]?.client === 'Utente eliminato' ? { ...row, client: 'Utente eliminato' } : row,
        );
      expect(rows, `${month}, which had closed`).toEqual(asClosed);
    }

    expect(totalsOf(byPayment), 'all months by payment against all by appointment').toEqual(totalsOf(byAppointment));
    expect(sum(byAppointment, 'net'), "the professional's net against their accounts").toBe(earned);
  };
}
