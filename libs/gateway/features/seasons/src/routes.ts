import { progress } from '@fragua/contracts';
import { GUILD, PLAYER, type Route, shortcut } from '@fragua/gateway/http';
import { done } from '@fragua/kernel';
import { isResetInTime, isSettledInTime } from './waiting';

const tag = 'seasons';

const ordering = shortcut('resetPlayer', `${PLAYER}/resets`, progress.resetPlayer, {
  summary: 'Resets parts of a player, for good.',
  description: 'It answers 202 while a service that keeps one of the parts is down. The reset goes on by itself.',
  example: { parts: ['money', 'bag'], reason: 'Farmed with other accounts' },
});

const resetPlayer: Route = {
  ...ordering,
  async run(asked) {
    const ordered = await ordering.run(asked);
    if (ordered.status !== 'done') return ordered;
    const data = progress.resetSchema.parse(ordered.data);
    const finished = await isResetInTime(asked.api.gateway, asked.guild, data.reset);
    return finished ? done({ ...data, finished }) : { status: 'pending', data };
  },
};

const closing = shortcut('endSeason', `${GUILD}/seasons/end`, progress.endSeason, {
  tag,
  description:
    'It waits a few seconds for the season to be settled. If `status` is still `ending`, that goes on by itself.',
});

const endSeason: Route = {
  ...closing,
  async run(asked) {
    const closed = await closing.run(asked);
    if (closed.status !== 'done') return closed;
    const season = progress.seasonSchema.parse(closed.data);
    const isSettled = await isSettledInTime(asked.api.gateway, asked.guild, season.number);
    return done({ ...season, status: isSettled ? 'ended' : season.status });
  },
};

export const seasonRoutes: readonly Route[] = [
  resetPlayer,
  shortcut('startSeason', `${GUILD}/seasons`, progress.startSeason, {
    tag,
    example: {
      name: 'Summer',
      resets: ['money', 'rating'],
      prizes: [{ board: 'xp', place: 1, rewards: { gems: 10, title: 'Champion' } }],
    },
  }),
  endSeason,
  shortcut('listSeasons', `${GUILD}/seasons`, progress.seasons, { tag }),
  shortcut('getSeason', `${GUILD}/season`, progress.season, { tag }),
  shortcut('listStandings', `${GUILD}/season/standings`, progress.standings, { tag }),
  shortcut('listPlacings', `${PLAYER}/placings`, progress.placings, { tag }),
];
