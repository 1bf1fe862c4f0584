import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { CommissionBooks, HeldSeller } from '#contract/models/backoffice/tax.ts';
import * as pages from '#domain/backoffice-pages.ts';
import { isProblem } from '#domain/problems.ts';
import { readMonth } from '#domain/readers.ts';
import { useApi, useApiList } from '#renderer/api/queries.ts';
import { Opened, Opens } from '#renderer/backoffice/parts/actions.tsx';
import { dotted, Item, None } from '#renderer/backoffice/parts/items.tsx';
import { Paged, useFilter, usePaging } from '#renderer/backoffice/parts/paged.tsx';
import { formatMonth } from '#renderer/ui/format.ts';
import { Notice, Pill } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { FirstMonthDialog } from './first-month.tsx';
import { Lots } from './lots.tsx';
import { CommissionMonth } from './month.tsx';

function Held({ seller: { _id, name, since, count, total, hasLeft } }: { seller: HeldSeller }): ReactNode {
  const month = formatMonth(since);
  return (
    <Item
      to={pages.account(_id)}
      title={name}
      detail={dotted(plural(count, { one: '# documento', other: '# documenti' }), t`da ${month}`)}
      aside={hasLeft && <Pill>{t`Account eliminato`}</Pill>}
      amount={total}
    />
  );
}

function Views({ books }: { books: CommissionBooks }): ReactNode {
  const held = useApiList('GET /backoffice/held-sellers', { query: usePaging() }, { keepPrevious: true });
  const [view, chips] = useFilter([
    ['lots', t`Invii a SdI`],
    ['month', t`Mese per mese`],
    ['held', `${t`In attesa dei dati`} ${held.data?.total || ''}`.trim()],
  ]);
  const settings = books.faultySettings.join(', ');
  return (
    <>
      {settings && (
        <Notice tone="warning" title={t`Le fatture sono ferme`}>
          {t`I dati della società non bastano per una fattura. Correggi ${settings} nelle impostazioni del server e riavvialo: ripartono da sole.`}
        </Notice>
      )}
      {!books.firstMonth && (
        <Notice
          tone="warning"
          title={t`Premura non fattura ancora le commissioni`}
          action={<Opens action="first-month" appearance="primary">{t`Scegli il primo mese`}</Opens>}
        >
          {t`Finora le hai fatturate altrove: per non farlo due volte, dicci tu da che mese cominciare.`}
        </Notice>
      )}
      {chips}
      {view === 'lots' && <Lots unpacked={books.unpacked} />}
      {view === 'month' && <CommissionMonth books={books} />}
      {view === 'held' && (
        <>
          <p className="muted">{t`Senza un indirizzo completo la fattura non può nascere. Lo chiediamo noi al professionista; se lo conosci, scrivilo nel suo account.`}</p>
          <Paged query={held} empty={<None>{t`Nessuna fattura aspetta dei dati.`}</None>}>
            {(seller) => <Held key={seller._id} seller={seller} />}
          </Paged>
        </>
      )}
      <Opened action="first-month">
        <FirstMonthDialog books={books} />
      </Opened>
    </>
  );
}

export function CommissionPage(): ReactNode {
  const asked = readMonth(useQueryState()[0].get('month') ?? '');
  const query = { month: isProblem(asked) ? undefined : asked.value };
  const books = useApi('GET /backoffice/commission-books', { query }, { keepPrevious: true });
  const first = books.data?.firstMonth && formatMonth(books.data.firstMonth);
  return (
    <Page
      title={t`Fatture delle commissioni`}
      lead={first && t`Una al mese per ogni professionista, IVA inclusa e tolti i coupon, a partire da ${first}.`}
      width="wide"
      actions={first && <Opens action="first-month" appearance="subtle">{t`Cambia il primo mese`}</Opens>}
    >
      <Loaded query={books}>{(loaded) => <Views books={loaded} />}</Loaded>
    </Page>
  );
}
