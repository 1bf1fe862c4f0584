import type { ReactNode } from 'react';
import { Outlet, ScrollRestoration, useNavigation } from 'react-router-dom';
import { LoadingBar } from '#renderer/ui/states.tsx';
import { useLateScroll } from './use-late-scroll.ts';

/** The router keeps the old screen until the new one's code is here, so on a slow network this says that the tap was heard. */
function Pending(): ReactNode {
  const isLoading = useNavigation().state === 'loading';
  return <div aria-live="polite">{isLoading && <LoadingBar />}</div>;
}

export function Root(): ReactNode {
  useLateScroll();
  return (
    <>
      <Outlet />
      <Pending />
      <ScrollRestoration />
    </>
  );
}
