import type { ReactNode } from 'react';
import { type Location, Outlet, ScrollRestoration, useNavigation } from 'react-router-dom';
import { checksum } from '#renderer/api/write-keys.ts';
import { LoadingBar } from '#renderer/ui/states.tsx';

/** The router keeps the old screen until the new one's code is here, so on a slow network this says that the tap was heard. */
function Pending(): ReactNode {
  const isLoading = useNavigation().state === 'loading';
  return <div aria-live="polite">{isLoading && <LoadingBar />}</div>;
}

/** Addresses that come from outside the router all have one key. The path is not stored as it is: it may hold a token. */
const scrollKey = ({ key, pathname }: Location): string => key + checksum(pathname);

export function Root(): ReactNode {
  return (
    <>
      <Outlet />
      <Pending />
      <ScrollRestoration getKey={scrollKey} />
    </>
  );
}
