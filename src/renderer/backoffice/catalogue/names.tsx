import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { readName } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { currentLocale } from '#renderer/api/stored.ts';
import { FormDialog, useDone } from '#renderer/backoffice/parts/dialogs.tsx';
import { Chip } from '#renderer/ui/buttons.tsx';
import { CategoryIcon, DRAWN } from '#renderer/ui/category-icon.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { type FieldBinding, useForm } from '#renderer/ui/form/use-form.ts';
import { Row } from '#renderer/ui/layout.tsx';

interface Names {
  name: string;
  english: string;
}
type Named = Names & { _id: string };

export const localName = ({ name, english }: Names): string => (currentLocale() === 'it-IT' ? name : english);

const check = ({ name, english }: Names): Record<keyof Names, ReturnType<typeof readName>> => ({
  name: readName(name),
  english: readName(english),
});

function NameFields({ field }: { field: (name: keyof Names) => FieldBinding<string> }): ReactNode {
  return (
    <>
      <TextField {...field('name')} label={t`Nome in italiano`} lang="it" autoComplete="off" />
      <TextField {...field('english')} label={t`Nome in inglese`} lang="en" autoComplete="off" />
    </>
  );
}

/** Without `of`, it adds one. An edit sends only what was changed, and so undoes nobody else's. */
export function CategoryDialog({ of }: { of?: Named & { icon: string } }): ReactNode {
  const done = useDone();
  const form = useForm({
    keepAs: `category-${of?._id ?? 'new'}`,
    initial: { name: of?.name ?? '', english: of?.english ?? '', icon: of?.icon ?? 'generic' },
    check,
    async submit(values, edited) {
      if (!of) await api.call('POST /backoffice/categories', { body: values });
      else if (Object.keys(edited).length > 0)
        await api.call('PUT /backoffice/categories/:id', { params: { id: of._id }, body: edited });
      done(of ? t`Categoria modificata` : t`Categoria aggiunta`);
    },
  });
  return (
    <FormDialog form={form} title={of ? t`Modifica la categoria` : t`Nuova categoria`} confirmLabel={t`Salva`}>
      <NameFields field={form.field} />
      <fieldset>
        <legend>{t`Icona`}</legend>
        <Row gap={2}>
          {['generic', ...DRAWN].map((icon) => (
            <Chip
              key={icon}
              lang="en"
              aria-label={icon}
              pressed={icon === form.values.icon}
              style={icon === form.values.icon ? { background: 'var(--brand-soft)', borderWidth: 3 } : undefined}
              onClick={() => form.set({ icon })}
            >
              <CategoryIcon icon={icon} size={32} />
            </Chip>
          ))}
        </Row>
      </fieldset>
    </FormDialog>
  );
}

export function TagDialog({ of, categoryId }: { of?: Named; categoryId: string }): ReactNode {
  const done = useDone();
  const form = useForm({
    keepAs: `tag-${of?._id ?? categoryId}`,
    initial: { name: of?.name ?? '', english: of?.english ?? '' },
    check,
    async submit(values, edited) {
      if (!of) await api.call('POST /backoffice/tags', { body: { categoryId, ...values } });
      else if (Object.keys(edited).length > 0)
        await api.call('PUT /backoffice/tags/:id', { params: { id: of._id }, body: edited });
      done(of ? t`Specialità modificata` : t`Specialità aggiunta`);
    },
  });
  return (
    <FormDialog form={form} title={of ? t`Modifica la specialità` : t`Nuova specialità`} confirmLabel={t`Salva`}>
      <NameFields field={form.field} />
    </FormDialog>
  );
}
