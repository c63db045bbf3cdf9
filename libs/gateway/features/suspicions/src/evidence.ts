import type { Field } from '@fragua/contracts';
import { lines } from '@fragua/gateway/chat';
import { type Instant, type PlayerId, SECOND } from '@fragua/kernel';
import type { Finding, Funnel, MachinePlay, OddPrices, TradedWins } from './report';
import type { Chat } from './texts';

/** Puts findings into words. The chat must have learnt their players and items. */
export class Evidence {
  constructor(
    private readonly chat: Chat,
    private readonly blocked: ReadonlySet<PlayerId>,
    private readonly zone?: string,
  ) {}

  /** What was found, and then each account, duel or sale behind it. */
  of(finding: Finding): { title: string; summary: string; details: string[] } {
    const { t, say } = this.chat;
    const { summary, details } = this.bodyOf(finding);
    return {
      title: `${t.suspicions.kinds[finding.kind]}: ${say.list(finding.suspects.map((player) => this.name(player)))}`,
      summary: lines(summary, t.suspicions.span(say.date(finding.first, this.zone), say.date(finding.last, this.zone))),
      details,
    };
  }

  brief(finding: Finding, shown: number): Field {
    const { title, summary, details } = this.of(finding);
    return { name: title, value: lines(summary, ...details.slice(0, shown), this.rest(finding, shown)) };
  }

  /** Says how many of its details are beyond these. */
  rest({ kind, count }: Finding, shown: number): string | false {
    return kind !== 'machine' && count > shown && this.chat.t.suspicions.more(this.chat.say.number(count - shown));
  }

  private bodyOf(finding: Finding): { summary: string; details: string[] } {
    switch (finding.kind) {
      case 'funnel':
        return this.funnel(finding);
      case 'wins':
        return this.wins(finding);
      case 'prices':
        return this.prices(finding);
      case 'machine':
        return { summary: this.machine(finding), details: [] };
    }
  }

  private funnel({ count, worth, feeders, onward }: Funnel): { summary: string; details: string[] } {
    const { t, say } = this.chat;
    const texts = t.suspicions.funnel;
    return {
      summary: lines(
        texts.summary(say.number(count), this.coins(worth)),
        onward && texts.onward(this.coins(onward.worth), this.name(onward.player)),
      ),
      details: feeders.map((feeder) => {
        const why = [feeder.youngAccount && texts.youngAccount, feeder.newToGame && texts.newToGame];
        const ways = say.list(feeder.ways.map((way) => texts.ways[way]));
        const sent = texts.sent(this.coins(feeder.worth), say.percent(feeder.share), ways, feeder.transfers);
        return this.row(feeder.last, `${this.name(feeder.player)} (${why.filter(Boolean).join(', ')}): ${sent}`);
      }),
    };
  }

  private wins(finding: TradedWins): { summary: string; details: string[] } {
    const { t, say } = this.chat;
    const texts = t.suspicions.wins;
    const { count, wins, givenUp, rushed, alternations, usualSecondsPerRound: usual } = finding;
    return {
      summary: lines(
        texts.summary(count, wins.join('–'), alternations),
        givenUp > 0 && texts.givenUp(givenUp),
        rushed > 0 && texts.rushed(rushed),
        usual !== null && texts.usual(say.duration(usual)),
      ),
      details: finding.duels.map(({ at, winner, reason, rounds, seconds, stake }) => {
        const parts = [
          texts.duel(say.player(winner), texts.reasons[reason], rounds),
          seconds !== null && say.duration(seconds),
          stake > 0 && texts.stake(this.coins(stake)),
        ];
        return this.row(at, parts.filter(Boolean).join(', '));
      }),
    };
  }

  private prices({ suspects: [gainer, loser], count, worth, sales }: OddPrices): {
    summary: string;
    details: string[];
  } {
    const { t, say } = this.chat;
    const texts = t.suspicions.prices;
    return {
      summary: texts.summary(count, this.coins(worth), say.player(loser), say.player(gainer)),
      details: sales.map(({ at, seller, item, quantity, price, usual, basis }) => {
        const sale = texts.sale(say.player(seller), say.lot({ asset: item, quantity }), this.coins(price));
        return this.row(at, `${sale} (${texts.basis[basis](say.number(usual))})`);
      }),
    };
  }

  private machine(finding: MachinePlay): string {
    const { t, say } = this.chat;
    const texts = t.suspicions.machine;
    const exactly = (seconds: number): string => (seconds < 600 ? `${say.number(seconds)} s` : say.duration(seconds));
    const acts = `${say.number(finding.count)} ${texts.acts[finding.activity]}`;
    return lines(
      texts.signs[finding.sign],
      texts.summary(acts, say.duration((finding.last - finding.first) / SECOND), exactly(finding.everySeconds)),
      texts.evenness(exactly(finding.spreadSeconds), exactly(finding.longestPauseSeconds)),
      finding.stretches > 1 && texts.stretches(finding.stretches),
    );
  }

  private row(at: Instant, text: string): string {
    return `• ${text} · ${this.chat.say.date(at, this.zone)}`;
  }

  private name(player: PlayerId): string {
    return `${this.chat.say.player(player)}${this.blocked.has(player) ? ' ⛔' : ''}`;
  }

  private coins(worth: number): string {
    return this.chat.say.lot({ asset: 'coins', quantity: Math.round(worth) });
  }
}
