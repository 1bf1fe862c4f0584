import type { OpenedLink } from '#domain/own-clients.ts';
import type { Html } from '#server/http/html.ts';
import type { Card } from './preview/card.ts';

export interface Step {
  name: string;
  path: string;
}

/** What a crawler or a chat is told of a page. */
export interface Summary {
  path: string;
  /** Of a list, from the second page on. */
  pageNumber?: number;
  title: string;
  description: string;
  card: Card;
  /** Of schema.org. */
  data?: object;
  /** The pages that lead to it, from the top. */
  trail?: Step[];
  isUnlisted?: boolean;
}

export interface Page extends Summary {
  body: Html;
  /** The own link that it was opened by. No part of the summary may hold it. */
  opened?: OpenedLink;
  /** As it was sent. A page that is found unchanged is the same object, and is not written again. */
  written?: Buffer;
}

export interface Action {
  label: string;
  href: string;
}

/** Why an address has no page. */
export interface Missing {
  status: number;
  title: string;
  advice: string;
  action?: Action;
}

export const PAGE_QUERY = 'pagina';
