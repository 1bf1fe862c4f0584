import type { UseQueryResult } from '@tanstack/react-query';
import type { ProfessionalData } from '#contract/models/account.ts';
import { useApi } from '#renderer/api/queries.ts';

/** The logged-in professional's own record. */
export const useMe = (): UseQueryResult<ProfessionalData> => useApi('GET /professionaldatas/me');
