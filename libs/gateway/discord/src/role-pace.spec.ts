import { RolePace } from './role-pace';

it("lets a few of a guild's changes through and books the rest a second apart, whatever another guild does", () => {
  const pace = new RolePace();
  const turns = [...'abcdefg'].map((id) => pace.turnOf('one', id, 1e6));
  expect(turns).toEqual([...Array(5).fill(undefined), 1_001_000, 1_002_000]);
  expect(pace.turnOf('other', 'x', 1e6)).toBeUndefined();
  expect(pace.turnOf('one', 'f', 1_001_000)).toBeUndefined();
  expect(pace.turnOf('one', 'after the clock went back', 1e5)).toBeUndefined();
});
