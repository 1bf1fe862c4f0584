export const OWN_CLIENTS = `
select 1;
`;
