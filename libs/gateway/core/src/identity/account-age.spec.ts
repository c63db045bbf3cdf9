import { DAY, HOUR } from '@fragua/kernel';
import { youngUntil } from './account-age';

const [USER, CREATED] = ['175928847299117063', Date.parse('2016-04-30T11:18:25.796Z')];

describe('an account', () => {
  it('is young up to the millisecond, and is said to be so up to the hour', () => {
    expect(youngUntil(USER, 7, CREATED + 7 * DAY - 1)).toBe(Date.parse('2016-05-07T12:00:00Z'));
    expect(youngUntil(USER, 7, CREATED + 7 * DAY)).toBeNull();
  });

  it('is young on a clock that is a little behind', () => expect(youngUntil(USER, 7, CREATED - HOUR)).not.toBeNull());

  it.each(['ana', '', '42', '9999999999999999999', '99999999999999999999', `x${USER}`])(
    "passes when its id is not Discord's: %j",
    (user) => expect(youngUntil(user, 3650, CREATED)).toBeNull(),
  );
});
