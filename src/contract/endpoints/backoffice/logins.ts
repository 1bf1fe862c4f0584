import { type } from 'arktype';
import type { Endpoints } from '#contract/endpoint.ts';
import { clearable, NewPassword, textField } from '#contract/fields.ts';
import { Admin, AdminLogin } from '#contract/models/backoffice/people.ts';
import { readCode } from '#domain/codes.ts';

export const adminLoginEndpoints = {
  'POST /backoffice/enrolment': {
    summary: "With the token of a link `#/enrol/{token}`, get the key for the admin's authenticator app",
    access: 'anyone',
    body: type({ token: 'string' }),
    response: type({ user: Admin, key: 'string', uri: 'string' }),
    rateLimit: 50,
  },
  'PUT /backoffice/enrolment': {
    summary: "Spend the link: set the password and, with the app's code, the second factor. Logs in",
    access: 'anyone',
    body: type({
      token: 'string',
      password: NewPassword,
      'passwordConfirmation?': 'string',
      code: textField(readCode),
    }),
    response: AdminLogin.merge({ recoveryCodes: 'string[]' }),
    rateLimit: 50,
  },
  'POST /backoffice/session': {
    summary: 'Log in as an admin. After `secondFactorRequired`, ask again with `code`',
    access: 'anyone',
    basic: true,
    body: type({ 'code?': clearable(readCode) }),
    response: AdminLogin,
  },
  'GET /backoffice/session': { summary: 'The admin who is logged in', access: 'admin', response: Admin },
  'DELETE /backoffice/session': { summary: 'Log out: revokes this token', access: 'admin' },
} as const satisfies Endpoints;
