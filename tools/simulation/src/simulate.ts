import { MINUTE, SECOND } from '@fragua/kernel';
import { messageOf } from '@fragua/runtime';
import { auditFaults, guildFaults } from './checks';
import { allowanceFaults } from './checks/allowances';
import { listingFaults } from './checks/listings';
import { GuildLog } from './checks/log';
import { progressFaults } from './checks/progress';
import { readingFaults } from './checks/readings';
import { claimsOf, receiptFaults } from './checks/receipts';
import { count } from './checks/records';
import { seasonFaults } from './checks/seasons';
import { witnessFaults } from './checks/witnesses';
import { Client, type Command } from './client';
import { Fate } from './faults/fate';
import { FOUNDED_BEFORE, SIMULATED, Site, UNREADABLE } from './faults/site';
import { inVirtualTime, sleep } from './virtual-time';
import { DEEDS, doDeed, type Guild, guildsOf, progressOf, settle } from './workload';
import { DAILY_LIMIT, isProtected, YOUNG_PLAYER } from './workload/protections';
import { HAND_SIZES } from './workload/pursuits-world';

const DEEDS_PER_RUN = 160;
const AT_ONCE = 10;
/** Faults stop after this long even if deeds are left, so that a hang ends the run. */
const LONGEST_STORM = 3 * MINUTE;
/** Without faults, a command that has no verdict after this many rounds hangs. In each, every timer falls due. */
const DRAIN_ROUNDS = 120;

export interface Result {
  readonly seed: number;
  /** Each starts with its kind: audit, reply, hang, snapshot, view, reading, event, reaction, progress, reward, season or error. */
  readonly problems: readonly string[];
  readonly digest: string;
  readonly commands: number;
  readonly events: number;
  readonly faults: Readonly<Record<string, number>>;
  /** By cause and outcome, such as `purchase accepted`. */
  readonly exchanges: Readonly<Record<string, number>>;
}

/** Plays one seed, drains, and checks what is left. The same seed gives the same result. */
export function simulate(seed: number, trace?: (line: string) => void): Promise<Result> {
  return inVirtualTime(() => new Run(seed, new Fate(seed, trace)).play());
}

class Run {
  private readonly site: Site;
  private readonly guilds: readonly Guild[];
  private readonly commands: Command[] = [];
  private client: Client;
  private deedsLeft = DEEDS_PER_RUN;
  private playing = 0;

  constructor(
    private readonly seed: number,
    private readonly fate: Fate,
  ) {
    this.site = new Site(fate);
    this.guilds = guildsOf(fate.random.int(1, 2), fate.random.int(3, 5));
    this.client = new Client(this.site.broker, fate, this.commands);
  }

  async play(): Promise<Result> {
    const { seed, fate, commands } = this;
    await Promise.all(this.guilds.map((guild) => settle(this.client, fate.random, guild)));
    this.site.jump(FOUNDED_BEFORE);
    await this.storm();
    await this.drain();
    const tally = await this.check();
    const faults = Object.fromEntries(fate.struck);
    return { seed, problems: fate.problems, digest: fate.digest(), commands: commands.length, faults, ...tally };
  }

  private async storm(): Promise<void> {
    const { fate, site } = this;
    fate.calm = false;
    this.crowd();
    for (const end = performance.now() + LONGEST_STORM; this.deedsLeft > 0 && performance.now() < end;) {
      await sleep(SECOND);
      if (site.broker.swamped) break;
      site.weather();
      if (!fate.strikes('everything off for 8 days')) continue;
      // The gateway forgets its ids as the services forget their receipts: nobody asks again after 8 days.
      void this.client.process.crash();
      await site.switchOffForDays();
      this.client = new Client(site.broker, fate, this.commands);
      this.crowd();
    }
    fate.calm = true;
    this.deedsLeft = 0;
  }

  private crowd(): void {
    const { fate, client } = this;
    const keepPlaying = async (): Promise<void> => {
      while (this.deedsLeft-- > 0) {
        await doDeed(client, fate.random, this.guilds, DEEDS).catch((error: unknown) =>
          fate.report(`reply: a deed failed: ${String(error)}`),
        );
        await client.process.sleep(fate.random.int(0, 1500));
      }
      this.playing--;
    };
    this.playing = AT_ONCE;
    for (let player = 0; player < AT_ONCE; player++) void keepPlaying();
  }

  private async drain(): Promise<void> {
    const { fate, site } = this;
    for (let round = 0; round < DRAIN_ROUNDS; round++) {
      await sleep(SECOND);
      if (site.broker.swamped || (this.playing <= 0 && site.isAtRest())) return;
      site.jump(20 * MINUTE);
    }
    fate.report(`hang: with no more faults, the game does not come to rest; ${this.playing} players still wait`);
  }

  private async check(): Promise<Pick<Result, 'events' | 'exchanges'>> {
    const { fate, site } = this;
    const exchanges = new Map<string, number>();
    const faults: string[] = [];
    let events = 0;
    // Read at one instant, as a run that hangs is still moving.
    const guilds = this.guilds.map((guild) => {
      const records = site.recordsOf(guild.id);
      const log = new GuildLog(records);
      const claims = this.commands.flatMap((command) => {
        if (command.guild !== guild.id) return [];
        const schema = site.schemaOf(command.contract.service);
        faults.push(...receiptFaults(command, schema));
        try {
          return claimsOf(command, schema);
        } catch (error) {
          faults.push(`reply: ${command.contract.name} broke its contract: ${messageOf(error)}`);
          return [];
        }
      });
      faults.unshift(...auditFaults(guild.id, records));
      faults.push(...guildFaults(records, log, claims));
      faults.push(...listingFaults(log, site.announcedIn(guild.id), site.now()));
      if (isProtected(guild.id)) faults.push(...allowanceFaults(records, DAILY_LIMIT, YOUNG_PLAYER));
      faults.push(...seasonFaults(site.timelineOf(guild.id), log));
      for (const { cause, outcome } of log.exchanges.values()) count(exchanges, `${cause} ${outcome}`);
      for (const each of records) events += each.events.length;
      return { guild, log, records, announced: site.announcedIn(guild.id) };
    });
    faults.push(...witnessFaults(SIMULATED, (service) => site.schemaOf(service)));
    for (const { name, announced, unreadable, log } of site.schemas.values()) {
      // Here a log may live for a minute only, which a broker can be down for.
      for (const [guild, logged] of announced)
        for (const { id } of logged.slice(log.guilds.get(guild)?.pruned))
          if (!site.broker.published.has(id)) faults.push(`event: ${name} never published ${id}`);
      for (const { message, reason } of unreadable)
        if (!UNREADABLE.includes(message)) faults.push(`error: ${name} set a slip aside, as ${reason}: ${message}`);
    }
    for (const { guild, log } of guilds)
      faults.push(...(await Promise.all(site.replicas.map((replica) => readingFaults(replica, guild, log)))).flat());
    const clockWentBack = fate.struck.has('clock jumps back');
    for (const { guild, ...evidence } of guilds) {
      const shown = await progressOf(this.client, fate.random, guild);
      faults.push(...progressFaults({ ...evidence, shown, handSizes: HAND_SIZES, clockWentBack }));
    }
    for (const fault of faults) fate.report(fault);
    return { events, exchanges: Object.fromEntries(exchanges) };
  }
}
