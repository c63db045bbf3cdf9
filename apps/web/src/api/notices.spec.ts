import { readFrames } from './notices';

it('reads the same notices wherever the stream is cut', () => {
  const stream =
    ': open\n\nid: 1\nevent: notice\ndata: {"id":"1"}\n\nevent: other\ndata: 0\n\nevent: notice\ndata: {"id":"2"}\n\n';
  for (let cut = 0; cut <= stream.length; cut++) {
    const first = readFrames(stream.slice(0, cut));
    const second = readFrames(first.rest + stream.slice(cut));
    expect([...first.notices, ...second.notices]).toEqual([{ id: '1' }, { id: '2' }]);
  }
});
