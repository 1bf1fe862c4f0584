import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation, useSearchParams } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { sessionEndAtom } from '#renderer/api/api.ts';
import { homeOf, useUser } from '#renderer/api/session.ts';
import { isOneOf, loginPath, ownPath } from '#renderer/ui/paths.ts';

function Guard({ only }: { only?: 'user' | 'professional' }): ReactNode {
  const user = useUser();
  const sessionEnd = useAtomValue(sessionEndAtom);
  const { pathname, search } = useLocation();
  const goesHome = sessionEnd === 'left' || (only === 'professional' && sessionEnd !== 'expired');
  if (!user) return <Navigate to={goesHome ? pages.home : loginPath(pathname + search)} replace />;
  return only && user.role !== only ? <Navigate to={homeOf(user)} replace /> : <Outlet key={user._id} />;
}

export const LoggedIn = (): ReactNode => <Guard />;
export const CustomersOnly = (): ReactNode => <Guard only="user" />;
export const ProfessionalsOnly = (): ReactNode => <Guard only="professional" />;

const FOR_BOTH_ROLES = [pages.confirmEmail(':token'), pages.email, pages.changePassword];

/** Login and registration. It also takes the user onwards once they are in. */
export function VisitorsOnly(): ReactNode {
  const user = useUser();
  const [query] = useSearchParams();
  if (!user) return <Outlet />;
  const wanted = ownPath(query.get('redirectUrl'));
  return (
    <Navigate
      to={wanted && (user.role === 'user' || isOneOf(FOR_BOTH_ROLES, wanted)) ? wanted : homeOf(user)}
      replace
    />
  );
}

export function NotForProfessionals(): ReactNode {
  const user = useUser();
  return user?.role === 'professional' ? <Navigate to={homeOf(user)} replace /> : <Outlet />;
}
