export const BUSY_CALENDARS = `
select 1;
`;
