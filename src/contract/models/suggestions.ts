import { type } from 'arktype';
import { Picture } from './common.ts';
import { Meaning } from './meaning.ts';

const SuggestedProfessional = type({
  _id: 'string',
  firstName: 'string',
  lastName: 'string',
  profession: 'string',
  city: 'string',
  profilePicFileId: Picture.or('null'),
});

export const Suggestions = Meaning.merge({
  /** The words say where, so a search by them needs no address. */
  namesTown: 'boolean',
  services: type({ name: 'string' }).array(),
  professionals: SuggestedProfessional.array(),
});
export type Suggestions = typeof Suggestions.infer;
