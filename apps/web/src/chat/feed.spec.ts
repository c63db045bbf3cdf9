import { seenBy, withPost, withReply } from './feed';

const post = (id, more) => ({ id, user: 'ana', at: 0, ...more });
const press = post('press', { pressed: { label: 'Go', on: 'first' }, unanswered: { action: 'go' } });
const texts = (feed) => feed.map(({ id, view }) => `${id}: ${view?.text}`);

it('edits in place when a reply replaces, and adds a post when not', () => {
  const feed = [post('first', { view: { text: 'old' } }), press];
  expect(texts(withReply(feed, 'press', { text: 'new', replaces: true }))).toEqual(['first: new']);
  expect(texts(withReply(feed, 'press', { text: 'new' }))).toEqual(['first: old', 'press: new']);
});

it('never puts a private view where others can see it', () => {
  const feed = withReply([post('first', { view: { text: 'board' } }), press], 'press', {
    text: 'hand',
    replaces: true,
    private: true,
  });
  expect(texts(seenBy(feed, 'ana'))).toEqual(['first: board', 'press: hand']);
  expect(texts(seenBy(feed, 'bruno'))).toEqual(['first: board']);
});

it("puts the result of a private button in its subject's place", () => {
  const feed = [
    post('board', { view: { text: 'old', subject: 'duel' } }),
    post('first', { view: { text: 'hand', private: true } }),
    press,
  ];
  expect(texts(withReply(feed, 'press', { text: 'new', subject: 'duel', sequel: 'hand' }))).toEqual([
    'board: new',
    'first: hand',
  ]);
});

it('shows a notice once, and keeps 100 posts and whatever is unanswered', () => {
  let feed = [press];
  for (let number = 0; number < 300; number++) feed = withPost(feed, post(String(number >> 1), { view: {} }));
  expect(feed.map(({ id }) => id)).toEqual(['press', ...Array.from({ length: 100 }, (_, place) => String(50 + place))]);
});
