import { type Button, match, type View } from '@fragua/contracts';
import { arg, COLORS, lines, optional, type Outcome, Pager } from '@fragua/gateway/chat';
import type { ReplyOf } from '@fragua/kernel';
import { sceneOf } from './board';
import { menuRows } from './fitting';
import { contenderName, shortName } from './naming';
import { endingOf, signed, storyOf } from './narration';
import { type Chat, chatCommand } from './texts';

const MATCHES_PER_PAGE = 10;
const LAST_STEP = 999_999;

function frameView(chat: Chat, { total, turns }: ReplyOf<typeof match.replay>, frame: match.SeenDuel): View {
  const { duels } = chat.t;
  const step = frame.version;
  const go = (label: string, to: number): Button =>
    chat.button(label, 'replay-step', { match: frame.match, step: to }, { disabled: to === step });
  const story = [storyOf(chat, frame, frame.steps), frame.result && endingOf(chat, frame, frame.result)];
  return {
    ...sceneOf(chat, frame, story.filter(Boolean).join('\n\n')),
    footer: duels.replayStep(step, total, frame.match),
    controls: [
      [
        go(duels.buttons.previousTurn, turns.findLast((start) => start < step) ?? 1),
        go(duels.buttons.previousStep, Math.max(1, step - 1)),
        go(duels.buttons.nextStep, Math.min(total, step + 1)),
        go(duels.buttons.nextTurn, turns.find((start) => start > step) ?? total),
        go(duels.buttons.lastStep, total),
      ],
    ],
  };
}

/** A step past the end shows the last. */
async function showStep(chat: Chat, id: string | undefined, step: number, replaces: boolean): Promise<Outcome> {
  const cursor = String(Math.min(LAST_STEP, Math.max(1, step)) - 1);
  const found = await chat.ask(match.replay, { match: id, cursor, limit: 1 });
  if (found.status === 'refused') return found;
  const [frame] = found.data.rows;
  if (!frame) return showStep(chat, found.data.match, found.data.total, replaces);
  return { ...found, view: { ...frameView(chat, found.data, frame), replaces } };
}

const args = { match: optional(arg.word), step: optional(arg.number) };

const replay = chatCommand({
  id: 'replay',
  topic: 'duels',
  outlasts: true,
  args,
  wording: (t) => t.duels.commands.replay,
  run(chat, { match: id, step }) {
    // No match has so short an id: `replay 12` is a step of one's last duel.
    if (step === undefined && /^\d{1,6}$/.test(id ?? '')) return showStep(chat, undefined, Number(id), false);
    return showStep(chat, id?.toLowerCase(), step ?? 1, false);
  },
});

const turnPage = chatCommand({
  id: 'replay-step',
  topic: 'duels',
  args,
  run: (chat, { match: id, step = 1 }) => showStep(chat, id, step, true),
});

function pastLine(chat: Chat, { outcome, rival, level, rounds, rating, stake, uncounted }: match.PastMatch): string {
  const { duels } = chat.t;
  const change = rating && rating.after - rating.before;
  const points = uncounted && !change ? duels.uncounted.mark : change !== null && signed(change);
  const staked = stake > 0 && chat.say.lot({ asset: 'coins', quantity: stake });
  return [duels.outcomes[outcome](contenderName(chat, rival, level)), duels.rounds(rounds), points, staked]
    .filter(Boolean)
    .join(' · ');
}

const duels = chatCommand({
  id: 'duels',
  topic: 'duels',
  outlasts: true,
  args: { player: optional(arg.subject), page: optional(arg.number) },
  wording: (t) => t.duels.commands.duels,
  async run(chat, { player = chat.player, page }) {
    const { t, say } = chat;
    const record = await chat.ask(match.duelist, { player });
    if (record.status === 'refused') return record;
    const pager = new Pager(page, MATCHES_PER_PAGE);
    return pager.answer(
      (paging) => chat.ask(match.pastMatches, { player, ...paging }),
      ({ rows, next }) => {
        const { footer, controls } = pager.navigation(chat, 'duels', { player: chat.mention(player) }, { next });
        const numbered = rows.map((past, place) => ({
          past,
          line: `${pager.skipped + place + 1}. ${pastLine(chat, past)}`,
        }));
        const options = numbered.map(({ past, line }) => ({
          label: line,
          description: t.duels.decksPlayed(shortName(chat, past.deck), shortName(chat, past.rivalDeck)),
          action: chat.action('replay', { match: past.match }, { for: 'anyone' }),
        }));
        return {
          title: t.duels.recordTitle(say.player(player)),
          text: lines(
            `${t.duels.record(record.data)}\n`,
            ...numbered.map(({ line }) => line),
            rows.length === 0 && t.duels.noPast(say),
          ),
          footer,
          color: COLORS.plain,
          controls: [...menuRows(t.duels.menus.replay, options), ...controls],
          replaces: true,
        };
      },
    );
  },
});

export const replayCommands = [duels, replay, turnPage];
