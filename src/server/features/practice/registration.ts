import type { Api } from '#contract/api.ts';
import type { Parsed } from '#contract/endpoint.ts';
import type { Login } from '#contract/models/account.ts';
import type { Locale } from '#domain/locale.ts';
import type { App } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import { register } from '#server/features/accounts/registration.ts';
import { checkCategory } from '#server/features/practice/catalogue/catalogue.ts';
import { locationColumns, modeColumns, taxColumns } from '#server/features/practice/professional-columns.ts';
import { followCheck } from './register/follow.ts';

type ProfessionalForm = Parsed<Api['POST /auth/register/professional'], 'body'>;

export async function registerProfessional(app: App, form: ProfessionalForm, locale: Locale): Promise<Login['user']> {
  const { categoryId, profession, cooldownPeriod } = form;
  const tax = taxColumns({ ...form, hasVatNumber: form.hasVatNumber ?? false });
  await checkCategory(app.db, categoryId);
  const location = await locationColumns(app, form);
  const modes = modeColumns(form, location);

  return register(app, 'professional', form, locale, async (tx, userId) => {
    const id = newId();
    const profile = { categoryId, profession, description: form.description ?? '', cooldownPeriod, ...modes };
    await tx.db
      .insertInto('professionals')
      .values({ id, userId, ...profile, ...location, ...tax })
      .execute();
    await followCheck(tx, id);
  });
}
