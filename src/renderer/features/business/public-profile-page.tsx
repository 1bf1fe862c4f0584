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
import { NextStep } from '#renderer/entities/workspace/setup-checklist.tsx';
import { TradeFields } from '#renderer/entities/workspace/trade-fields.tsx';
import { readMeAgain } from '#renderer/entities/workspace/use-me.ts';
import { checkWhere, locationOf, type Where, WhereFields } from '#renderer/entities/workspace/where-fields.tsx';
import { type MeProps, WithMe } from '#renderer/entities/workspace/with-me.tsx';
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

function ProfileForm({ me }: MeProps): ReactNode {
  const saved = valuesOf(me);
  const form = useForm({
    keepAs: `profile-${me._id}`,
    initial: saved,
    check: (values) => ({
      categoryId: required({ value: values.categoryId }),
      profession: readName(values.profession),
      description: required(readText(values.description, TEXT_LIMIT.description)),
      ...checkWhere(values),
    }),
    submit: save,
  });
  const { field, values } = form;
  const { categoryId } = values;
  const tags = useApi('GET /tags', { query: { categoryId } }, { enabled: categoryId !== '' });
  // Tags of another category stay in the form, so that changing back finds them again.
  const chosenTags = tags.data?.filter(({ _id }) => values.tagsIds.includes(_id));

  async function save({ place, ...typed }: Values): Promise<void> {
    const body = { ...typed, ...(place && locationOf(place)), tagsIds: chosenTags?.map(({ _id }) => _id) };
    const record = await api.call('PUT /professionaldatas/me', { body });
    await readMeAgain();
    form.set(valuesOf(record));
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
        </Card>
        <Card as="section" heading={t`Dove lavori`}>
          <WhereFields {...form} />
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
        <SaveBar form={form} saved={saved} />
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
