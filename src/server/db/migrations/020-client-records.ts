export const CLIENT_RECORDS = `
alter table clients
  add birth_date date,
  add fiscal_code text,
  add billing_address jsonb;
`;
