import { createDOMRenderer, FluentProvider, RendererProvider } from '@fluentui/react-components';
import { i18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type DataRouter, RouterProvider } from 'react-router-dom';
import { queryClient } from '#renderer/api/query-client.ts';

const nonceTag = document.querySelector<HTMLMetaElement>('meta[name=csp-nonce]') ?? undefined;
// Fluent's rules go in at the tag, ahead of our stylesheets, so that ours win.
const griffel = createDOMRenderer(document, {
  insertionPoint: nonceTag,
  styleElementAttributes: { nonce: nonceTag?.nonce ?? '' },
});

export function App({ router }: { router: DataRouter }): ReactNode {
  return (
    <RendererProvider renderer={griffel}>
      {/* The theme's tokens are in a stylesheet. */}
      <FluentProvider theme={{}}>
        <I18nProvider i18n={i18n}>
          <QueryClientProvider client={queryClient}>
            <RouterProvider router={router} />
          </QueryClientProvider>
        </I18nProvider>
      </FluentProvider>
    </RendererProvider>
  );
}
