import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { ProfessionalData } from '#contract/models/account.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { readName, readText, required } from '#domain/readers.ts';
import { fullName } from '#domain/wording.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { PictureField } from '#renderer/entities/account/picture-field.tsx';
import { OldAddressNotice } from '#renderer/entities/reservation/old-address.tsx';
import { CheckWarning } from '#renderer/entities/workspace/check-warning.tsx';
import { NextStep } from '#renderer/entities/workspace/setup-checklist.tsx';
import { TradeFields } from '#renderer/entities/workspace/trade-fields.tsx';
import { UnsoldPlace } from '#renderer/entities/workspace/unsold-place.tsx';
import {
  checkWhere,
  locationOf,
  type Where,
  whereCaptions,
  WhereFields,
} from '#renderer/entities/workspace/where-fields.tsx';
import { type MeProps, WithMe } from '#renderer/entities/workspace/with-me.tsx';
import { seenIn } from '#renderer/ui/form/edits.ts';
import { Form } from '#renderer/ui/form/form.tsx';
import { SaveBar } from '#renderer/ui/form/save-bar.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Card, Split } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { ProfilePreview } from './profile-preview.tsx';
import { TagsField } from './tags-field.tsx';

type Values = Where & Pick<ProfessionalData, 'categoryId' | 'profession' | 'description' | 'tagsIds'>;

function valuesOf(me: ProfessionalData): Values {
  const { categoryId, profession, description, doesServiceAtHome, doesServiceInStore, range } = me;
  const place = { address: me.startinAddress, coordinates: me.coordinates, city: me.city, approximate: me.approximate };
  return {
    categoryId,
    profession,
    description,
    tagsIds: me.tagsIds.toSorted(),
    place,
    doesServiceAtHome,
    doesServiceInStore,
    range,
  };
}

const namesOf = (items: { _id: string; name: string }[], ids: string[]): string =>
  items.flatMap(({ _id, name }) => (ids.includes(_id) ? name : [])).join(', ');

function ProfileForm({ me }: MeProps): ReactNode {
  const saved = valuesOf(me);
  const categories = useApi('GET /categories').data ?? [];
  const allTags = useApi('GET /tags').data ?? [];
  const form = useForm({
    keepAs: 'public-profile',
    initial: saved,
    record: {
      categoryId: { label: t`Categoria`, show: (id) => namesOf(categories, [id]) },
      profession: t`Professione`,
      description: { label: t`Descrizione`, joins: true },
      tagsIds: { label: t`Specialità`, show: (ids) => namesOf(allTags, ids) },
      ...whereCaptions(),
    },
    check: (values) => ({
      categoryId: required({ value: values.categoryId }),
      profession: readName(values.profession),
      description:
        (saved.description !== '' || values.description.trim() !== '') &&
        required(readText(values.description, TEXT_LIMIT.description)),
      ...checkWhere(values, saved),
    }),
    submit: save,
  });
  const { field, values } = form;
  const { categoryId } = values;
  const leavesShop =
    saved.doesServiceInStore && (!values.doesServiceInStore || values.place?.address !== saved.place?.address);
  const tags = useApi('GET /tags', { query: { categoryId } }, { enabled: categoryId !== '' });
  // Tags of another category stay in the form, so that changing back finds them again.
  const chosenTags = tags.data?.filter(({ _id }) => values.tagsIds.includes(_id));

  async function save(_: Values, { place, tagsIds, ...edited }: Partial<Values>): Promise<void> {
    const changes = { ...edited, ...(tagsIds && { tagsIds: chosenTags?.map(({ _id }) => _id) }) };
    const expected = { ...seenIn(me, changes), ...(place && { startinAddress: me.startinAddress }) };
    await api.call('PUT /professionaldatas/me', { body: { ...changes, ...(place && locationOf(place)), expected } });
    toast(t`Profilo aggiornato`);
  }

  return (
    <Split>
      <Form form={form}>
        <Card as="section" heading={t`Che cosa fai`}>
          <TradeFields
            field={field}
            descriptionHint={t`Racconta la tua formazione, il tuo metodo e chi segui più spesso.`}
          >
            {categoryId !== me.categoryId && me.checklist.service && (
              <Notice tone="warning">{t`Con un’altra categoria i tuoi servizi passano alla sua commissione. Le prenotazioni già prese non cambiano.`}</Notice>
            )}
            {categoryId && <TagsField {...field('tagsIds')} tags={tags} />}
          </TradeFields>
          <CheckWarning me={me} edits={values} />
        </Card>
        <Card as="section" heading={t`Dove lavori`}>
          <WhereFields {...form} />
          <UnsoldPlace professionalId={me._id} venue={form.values} />
          {leavesShop && (
            <Notice tone="warning">{t`Chi ha già prenotato in studio potrà annullare gratis fino all’inizio, a meno che tu non confermi per tempo il luogo di prima.`}</Notice>
          )}
          <OldAddressNotice />
        </Card>
        <Card as="section" heading={t`Le tue foto`} gap={5}>
          <PictureField
            kind="professionalProfilePic"
            label={t`Foto del profilo`}
            picture={me.profilePicFileId}
            name={fullName(me)}
          />
          <PictureField kind="professionalMainPic" label={t`Immagine di copertina`} picture={me.mainPicFileId} />
        </Card>
        <SaveBar form={form} />
        <NextStep after="profile" />
      </Form>
      <ProfilePreview
        professional={{ ...me, ...values, city: values.place?.city ?? me.city, tags: chosenTags ?? [] }}
      />
    </Split>
  );
}

export default function PublicProfilePage(): ReactNode {
  return (
    <Page title={t`Il tuo profilo pubblico`} lead={t`È la prima cosa che i clienti vedono di te.`} width="wide">
      <WithMe Content={ProfileForm} />
    </Page>
  );
}
