import { Heart24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { useApi } from '#renderer/api/queries.ts';
import { ProfessionalCard } from '#renderer/entities/professional/professional-card.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Grid } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';

export default function FavouritesPage(): ReactNode {
  const me = useApi('GET /userDatas/me');
  return (
    <Page title={t`I tuoi preferiti`} back={pages.menu}>
      <Loaded query={me}>
        {({ favouriteProfessionals }) =>
          favouriteProfessionals.length === 0 ? (
            <Empty
              icon={<Heart24Regular />}
              title={t`Ancora nessun preferito`}
              action={<ButtonLink to={pages.home} appearance="primary">{t`Cerca un professionista`}</ButtonLink>}
            >{t`Tocca il cuore accanto a un professionista per ritrovarlo qui.`}</Empty>
          ) : (
            <Grid>
              {favouriteProfessionals.map((professional) => (
                <ProfessionalCard key={professional._id} professional={professional} />
              ))}
            </Grid>
          )
        }
      </Loaded>
    </Page>
  );
}
