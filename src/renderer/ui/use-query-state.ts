import { useLocation, useSearchParams } from 'react-router-dom';
import { openLocation, openPath } from './whereabouts.ts';

type Changes = Record<string, string | number | undefined>;

/** Screen state kept in the address, so that Back, reload and a shared link all find it. `undefined` removes a name. */
export function useQueryState(): [URLSearchParams, (changes: Changes) => void] {
  const [query, setQuery] = useSearchParams();
  const { pathname } = useLocation();
  function change(changes: Changes): void {
    // From a screen that is being left, it would pull the user back.
    if (openPath() !== pathname) return;
    // Two quick changes must both hold.
    const next = new URLSearchParams(openLocation().search);
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) next.delete(name);
      else next.set(name, String(value));
    }
    setQuery(next, { replace: true, preventScrollReset: true });
  }
  return [query, change];
}
