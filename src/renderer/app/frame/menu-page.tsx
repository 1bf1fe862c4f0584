import {
  Briefcase24Regular,
  CalendarLtr24Regular,
  Heart24Regular,
  Info24Regular,
  Mail24Regular,
  Person24Regular,
  QuestionCircle24Regular,
  Receipt24Regular,
  Search24Regular,
  SignOut24Regular,
} from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router-dom';
import { logOut, useUser } from '#renderer/api/session.ts';
import { SectionLists } from '#renderer/entities/workspace/section-lists.tsx';
import { platform } from '#renderer/platform/index.ts';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { PreferenceButtons } from './preference-buttons.tsx';

export default function MenuPage(): ReactNode {
  const user = useUser();
  const [wasLoggedIn] = useState(user !== undefined);
  if (wasLoggedIn && !user) return <Navigate to="/" replace />;

  return (
    <Page title={t`Menu`} lead={user?.email} width="narrow">
      {!user && (
        <LinkList>
          <LinkRow to="/login" icon={<Person24Regular />} title={t`Accedi o registrati`} />
          {!platform.desktop && <LinkRow to="/" icon={<Search24Regular />} title={t`Nuova ricerca`} />}
          <LinkRow to="/how-it-works" icon={<Info24Regular />} title={t`Come funziona`} />
          <LinkRow to="/landing" icon={<Briefcase24Regular />} title={t`Per i professionisti`} />
        </LinkList>
      )}
      {user?.role === 'professional' && <SectionLists />}
      {user?.role === 'user' && (
        <LinkList>
          <LinkRow to="/" icon={<Search24Regular />} title={t`Nuova ricerca`} />
          <LinkRow to="/profile" icon={<Person24Regular />} title={t`Profilo`} />
          <LinkRow to="/agenda" icon={<CalendarLtr24Regular />} title={t`Calendario`} />
          <LinkRow to="/favourites" icon={<Heart24Regular />} title={t`Preferiti`} />
          <LinkRow to="/purchased-services" icon={<Receipt24Regular />} title={t`Servizi acquistati`} />
        </LinkList>
      )}
      <LinkList>
        <LinkRow to="/assistance" icon={<QuestionCircle24Regular />} title={t`Assistenza`} />
        <LinkRow to="/contact-us" icon={<Mail24Regular />} title={t`Contattaci`} />
        {user && <LinkRow onClick={() => void logOut()} icon={<SignOut24Regular />} title={t`Esci`} />}
      </LinkList>
      <PreferenceButtons />
    </Page>
  );
}
