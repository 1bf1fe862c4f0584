import { useLingui } from '@lingui/react';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { BrokenPage } from '#renderer/app/broken-page.tsx';

function Translated({ render }: { render: () => ReactNode }): ReactNode {
  useLingui();
  return render();
}

/** A route's element. The router makes it only once, so this renders it again, keeping its state, in a new language. */
export const translated = (Screen: ComponentType): ReactElement => <Translated render={() => <Screen />} />;

/** A route's `errorElement`. On a route with no element of its own, it leaves the frame above it standing. */
export const errorElement: ReactElement = translated(BrokenPage);

/** A route's `lazy`: the default export of a module that is loaded on the first visit. */
export function screen(load: () => Promise<{ default: ComponentType }>): () => Promise<{ element: ReactElement }> {
  return async () => ({ element: translated((await load()).default) });
}
