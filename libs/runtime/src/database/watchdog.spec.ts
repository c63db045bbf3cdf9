import { createLog } from '../log';
import { Watchdog } from './watchdog';

describe('the watchdog', () => {
  let answering, probe, watchdog;
  beforeEach(() => {
    jest.useFakeTimers();
    answering = true;
    probe = jest.fn(async () => answering);
    watchdog = new Watchdog(probe, createLog('test', 'silent'));
  });
  afterEach(() => jest.useRealTimers());

  function waitForEver() {
    const cut = jest.fn();
    void watchdog.watch(() => new Promise(() => undefined), cut);
    return cut;
  }

  it('asks nothing while nothing waits', async () => {
    await jest.advanceTimersByTimeAsync(60_000);
    expect(probe).not.toHaveBeenCalled();
  });

  it('lets a statement take any time on a server that answers', async () => {
    const cut = waitForEver();
    await jest.advanceTimersByTimeAsync(60_000);
    expect(cut).not.toHaveBeenCalled();
  });

  it('takes the answers to other statements in place of a probe', async () => {
    answering = false;
    const cut = waitForEver();
    for (let round = 0; round < 10; round++) {
      await jest.advanceTimersByTimeAsync(3000);
      watchdog.heard();
    }
    expect(cut).not.toHaveBeenCalled();
  });

  it('cuts every wait after 5 s of silence, and starts nothing until the server answers', async () => {
    answering = false;
    const cut = waitForEver();
    await jest.advanceTimersByTimeAsync(4900);
    expect(cut).not.toHaveBeenCalled();
    await jest.advanceTimersByTimeAsync(100);
    expect(cut).toHaveBeenCalledWith(expect.objectContaining({ name: 'Outage' }));

    const start = jest.fn(async () => 'rows');
    await expect(watchdog.watch(start, jest.fn())).rejects.toThrow('has not answered for 5 s');
    expect(start).not.toHaveBeenCalled();
    answering = true;
    await jest.advanceTimersByTimeAsync(250);
    expect(await watchdog.watch(start, jest.fn())).toBe('rows');
  });
});
