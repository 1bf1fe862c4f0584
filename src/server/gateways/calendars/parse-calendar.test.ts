import { expect, it } from 'vitest';
import { calendarOf } from '#tests/support/calendars.ts';
import { createIcalGateway } from './ical-gateway.ts';
import { parseCalendar } from './parse-calendar.ts';

/** Italy's clocks go forward on the 28th, and New York's on the 14th. */
const MARCH = { from: Date.parse('2027-03-01T00:00Z'), to: Date.parse('2027-04-01T00:00Z') };

/** Each as `day time+minutes`, in UTC. */
function busyIn(text: string) {
  const reading = parseCalendar(text, MARCH);
  if ('fault' in reading) return reading.fault;
  return reading.occurrences
    .map(({ from, to }) => `${new Date(from).toISOString().slice(8, 16).replace('T', ' ')}+${(to - from) / 60_000}`)
    .toSorted()
    .join(', ');
}

const rome = (name: string, time: string) => `${name};TZID=Europe/Rome:2027${time}00`;
const nine = (day: string) => `UID:a ${rome('DTSTART', `${day}T0900`)} DURATION:PT1H`;
const THREE_DAYS = `${nine('0301')} RRULE:FREQ=DAILY;COUNT=3`;
const second = rome('RECURRENCE-ID', '0302T0900');

// prettier-ignore
it.each([
  ['UTC', ['DTSTART:20270302T090000Z DTEND:20270302T093000Z'], '02 09:00+30'],
  ['no zone, or one that nobody defines, as Rome', ['DTSTART:20270302T090000 DURATION:PT1H', 'DTSTART;TZID=Casa:20270330T090000 DURATION:PT1H'], '02 08:00+60, 30 07:00+60'],
  ['a flight between zones', [`${rome('DTSTART', '0302T1000')} DTEND;TZID=America/New_York:20270302T130000`], '02 09:00+540'],
  ['whole days as Rome’s', ['DTSTART;VALUE=DATE:20270328', 'DTSTART:20270310 DTEND:20270312'], '09 23:00+2880, 27 23:00+1380'],
  ['what reaches into the span, cut to it', ['DTSTART:20200101T000000Z DTEND:20270301T010000Z', nine('0402')], '01 00:00+60'],
  ['nothing that is free, cancelled or has no length', [`${nine('0302')} TRANSP:TRANSPARENT`, `${nine('0303')} STATUS:cancelled`, `${nine('0304')} X-MICROSOFT-CDO-BUSYSTATUS:FREE`, 'DTSTART:20270305T090000Z'], ''],
  ['a series across the clock change', [`${nine('0322')} RRULE:FREQ=WEEKLY`], '22 08:00+60, 29 07:00+60'],
  ['a series in its own zone', ['DTSTART;TZID=America/New_York:19990104T090000 DURATION:PT1H RRULE:FREQ=WEEKLY;INTERVAL=2;BYDAY=MO'], '08 14:00+60, 22 13:00+60'],
  ['the last working day', [`${nine('0129')} RRULE:FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1`], '31 07:00+60'],
  ['no 29 February, and no 30th', ['DTSTART;VALUE=DATE:20240229 RRULE:FREQ=YEARLY', `${nine('0101')} RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30`], ''],
  ['UNTIL in UTC, included', [`${nine('0301')} RRULE:FREQ=DAILY;UNTIL=20270302T080000Z`], '01 08:00+60, 02 08:00+60'],
  ['UNTIL as a day, included', [`${nine('0301')} RRULE:FREQ=DAILY;UNTIL=20270302`], '01 08:00+60, 02 08:00+60'],
  ['dates taken out', [`${THREE_DAYS} EXDATE:20270301T080000Z EXDATE;VALUE=DATE:20270303`], '02 08:00+60'],
  ['dates added', [`${nine('0301')} RDATE:20270305T100000 RDATE;VALUE=PERIOD:20270306T100000Z/PT2H`], '01 08:00+60, 05 09:00+60, 06 10:00+120'],
  ['a moved occurrence', [`${nine('0310')} ${second}`, THREE_DAYS], '01 08:00+60, 03 08:00+60, 10 08:00+60'],
  ['a cancelled one', [THREE_DAYS, `UID:a ${second} STATUS:CANCELLED`], '01 08:00+60, 03 08:00+60'],
  ['one whose series is not there', [`${nine('0310')} ${second}`], '10 08:00+60'],
  ['a change to the later ones too', [THREE_DAYS, `UID:a ${rome('DTSTART', '0302T1100')} DURATION:PT30M ${second.replace(';', ';RANGE=THISANDFUTURE;')}`], '01 08:00+60, 02 10:00+30, 03 10:00+30'],
  ['the latest version', [`${nine('0302')} SEQUENCE:2`, `${nine('0301')} SEQUENCE:1`], '02 08:00+60'],
  ['no rule without bounds', [`${nine('0301')} RRULE:FREQ=SECONDLY`], 'calendarTooLarge'],
  ['no more than 10,000 occurrences', Array.from({ length: 14 }, () => `${nine('0301')} RRULE:FREQ=HOURLY`), 'calendarTooLarge'],
])('reads %s', (_, events, busy) => expect(busyIn(calendarOf(...events))).toBe(busy));

const withPart = (text: string, part: string) => text.replace('VERSION:2.0', part.replaceAll(' ', '\r\n'));

it('reads a zone that only the file defines, and a calendar of free and busy times', () => {
  const zone =
    'BEGIN:VTIMEZONE TZID:Est BEGIN:STANDARD DTSTART:16010101T000000 TZOFFSETFROM:+0300 TZOFFSETTO:+0300 END:STANDARD END:VTIMEZONE';
  expect(busyIn(withPart(calendarOf('DTSTART;TZID=Est:20270302T090000 DURATION:PT1H'), zone))).toBe('02 06:00+60');
  const times =
    'BEGIN:VFREEBUSY FREEBUSY:20270302T090000Z/PT1H FREEBUSY;FBTYPE=FREE:20270303T090000Z/PT1H END:VFREEBUSY';
  expect(busyIn(withPart(calendarOf(), times))).toBe('02 09:00+60');
});

it('counts the events that make no sense and keeps the rest, but takes no page or half a file for a calendar', () => {
  const broken = ['DTSTART:domani', `${nine('0303')} RRULE:FREQ=SPESSO`, 'DTSTART:20270305 DTEND:20270304'];
  const text = calendarOf(nine('0302'), ...broken);
  expect(parseCalendar(`\uFEFF${text}`, MARCH)).toMatchObject({ occurrences: [{}], unreadable: 3 });
  for (const other of ['', '<html>Accedi</html>', text.slice(0, text.lastIndexOf('BEGIN')), calendarOf(...broken)])
    expect(busyIn(other)).toBe('notACalendar');
});

it('stops a parse that would take minutes, in a thread of its own', async () => {
  const never = `${nine('0101')} RRULE:FREQ=HOURLY;BYSETPOS=2;BYMINUTE=0`;
  const text = calendarOf(...Array.from({ length: 20_000 }, () => never));
  const gateway = createIcalGateway(async () => ({ text }), 100);
  expect(await gateway.read('', MARCH)).toEqual({ fault: 'calendarTooLarge' });
});
