import { BEAT, WriteBatcher } from './write-batcher';

describe('what is sent unhurried', () => {
  it('goes at once after a quiet beat, and otherwise together and in order', async () => {
    const batcher = new WriteBatcher();
    const sent = [];
    const unhurried = (name) => batcher.sendUnhurried(() => sent.push(name));
    const all = [unhurried('first'), unhurried('second'), unhurried('third')];
    await Promise.all([...all, batcher.send(() => sent.push('urgent'))]);
    expect(sent.indexOf('first')).toBeLessThan(sent.indexOf('urgent'));
    expect(sent.slice(sent.indexOf('second')).slice(0, 2)).toEqual(['second', 'third']);

    await new Promise((resolve) => setTimeout(resolve, 2 * BEAT));
    await Promise.all([unhurried('later'), batcher.send(() => sent.push('last'))]);
    expect(sent.slice(-2)).toEqual(['later', 'last']);
  });
});
