import { Tab, TabList } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { useUser } from '#renderer/api/session.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Steps } from '#renderer/ui/steps.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import portico from '#resources/backgrounds/portico.svg';
import styles from './about.module.css';
import { Banner } from './banner.tsx';
import { customerGuide, professionalGuide } from './guides.tsx';
import { Points } from './points.tsx';

/** `?banner=off` leaves out the banner and the back button, for a link that opens beside other work. */
export default function HowItWorksPage(): ReactNode {
  const [query, setQuery] = useQueryState();
  const user = useUser();
  const tab = (query.get('tab') ?? user?.role) === 'professional' ? 'professional' : 'user';
  const { heading, steps, points, action } = tab === 'user' ? customerGuide() : professionalGuide();
  const title = t`Come funziona`;
  const framing = query.get('banner') !== 'off' && {
    back: pages.home,
    header: (
      <Banner
        title={title}
        picture={portico}
      >{t`Quattro passi, nessuna telefonata, e regole uguali per tutti.`}</Banner>
    ),
  };

  return (
    <Page title={title} width="wide" {...framing}>
      <TabList
        size="large"
        className={styles.tabs}
        selectedValue={tab}
        onTabSelect={(_, { value }) => setQuery({ tab: String(value) })}
      >
        <Tab id="user-tab" value="user">{t`Per i clienti`}</Tab>
        <Tab id="professional-tab" value="professional">{t`Per i professionisti`}</Tab>
      </TabList>
      <div role="tabpanel" aria-labelledby={`${tab}-tab`} className={styles.pair}>
        <Stack gap={5}>
          <h2>{heading}</h2>
          <Steps steps={steps} />
          {(!user || (user.role === 'user' && tab === 'user')) && (
            <Row>
              <ButtonLink to={action.to} appearance="primary" size="large">
                {action.label}
              </ButtonLink>
            </Row>
          )}
        </Stack>
        <Stack gap={5}>
          <h2>{t`Buono a sapersi`}</h2>
          <Points points={points} />
        </Stack>
      </div>
    </Page>
  );
}
