import { atomWithStorage } from 'jotai/utils';
import { type ApiClient, createApiClient, type ResultOf } from '#contract/client.ts';
import { PATIENCE_MS } from '#renderer/api/api.ts';
import { currentLocale } from '#renderer/api/stored.ts';

export type Pairing = ResultOf<'POST /scanner'>;

/** Apart from the login: whoever holds the phone may use Premura on it as themselves too. */
export const pairingAtom = atomWithStorage<Pairing | null>('premura-webapp:scanner', null, undefined, {
  getOnInit: true,
});

export function phoneApi(pairing?: Pairing): ApiClient {
  return createApiClient({
    baseUrl: '',
    timeout: PATIENCE_MS,
    headers: () => ({
      'accept-language': currentLocale(),
      ...(pairing && { authorization: `Bearer ${pairing.token}` }),
    }),
  });
}
