import { heldRate } from './held-rate';

/**
 * A game whose short steps pass up to `burst` a second, or half that in its first `coldSeconds`. `minuteAt` gives what
 * differs in each long minute.
 */
function measure(burst, minuteAt, minutes = 10, coldSeconds = 0) {
  const played = {};
  let elapsed = 0;
  const play = async (rate, seconds) => {
    const limit = elapsed < coldSeconds ? burst / 2 : burst;
    elapsed += seconds;
    return {
      perSecond: rate,
      p50: 10,
      p99: rate <= limit ? 100 : 900,
      failures: 0,
      ...(seconds === 60 && minuteAt(rate, (played[rate] = (played[rate] ?? 0) + 1))),
    };
  };
  return heldRate({ play, afterMinute: () => undefined }, minutes);
}

const lengths = (attempts) => attempts.map(({ rate, minutes }) => [rate, minutes.length]);

it('steps down past a slow minute and a failed command, and leaves each rate at its first miss', async () => {
  const faults = { '300/2': { p99: 250 }, '275/10': { p99: 600 }, '250/4': { failures: 1 } };
  const { rate, missed, held } = await measure(300, (each, minute) => faults[`${each}/${minute}`]);
  expect(rate).toBe(225);
  expect(lengths([...missed, held])).toEqual([
    [300, 2],
    [275, 10],
    [250, 4],
    [225, 10],
  ]);
});

it('goes below the first step, and gives 0 when nothing holds', async () => {
  expect((await measure(50, () => ({}))).rate).toBe(50);
  expect(await measure(0, () => ({}))).toEqual({ rate: 0, steps: expect.any(Object), missed: expect.any(Array) });
});

it('finds the rate of a game that is slow for its first minute', async () => {
  expect((await measure(200, () => ({}), 10, 60)).rate).toBe(200);
});

it('counts no rate from fewer than ten minutes', async () => {
  expect(await measure(800, () => ({}), 9)).toMatchObject({ rate: null, held: { rate: 800 } });
});

it('plays the minutes beyond the tenth without judging them', async () => {
  const { rate, held } = await measure(200, (_rate, minute) => minute === 11 && { p99: 900 }, 30);
  expect([rate, held?.minutes.length]).toEqual([200, 30]);
});
