import { inventory, refuse } from '@fragua/contracts';
import { Blocklist, EventFeed, Gateway, type UserId } from '@fragua/gateway/core';
import { type Answer, done, type GuildId, itemAsset, itemKeyOf, MINUTE, type PlayerId } from '@fragua/kernel';
import { Outage } from '@fragua/runtime';
import { WorkerPool } from '@fragua/workers';
import { Inject, Injectable, Module } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { ServiceAway } from './log-walk';
import { namedIn, type Report } from './report';
import { scan, type Scanned } from './scan';

/** Each holds what it has read, so this bounds the gateway's memory. A guild has one at a time. */
const SCANS_AT_ONCE = 4;
const REPORT_LIFE = 10 * MINUTE;

export interface Named {
  readonly player: PlayerId;
  readonly user: UserId;
  readonly name: string | null;
  readonly blocked: boolean;
}

export type NamedReport = Report & { readonly people: Named[] };

/** Runs guilds' scans. Nothing of them is stored, and they change nothing. */
@Injectable()
export class Suspicions {
  private readonly waiting = new Map<string, Promise<Answer<Report>>>();
  private readonly latest = new LRUCache<string, Report>({ max: 100, ttl: REPORT_LIFE });
  private scans = 0;

  constructor(@Inject(Gateway) private readonly gateway: Gateway) {}

  async fresh(guild: GuildId, days: number): Promise<Answer<NamedReport>> {
    const report = await this.scanInTurn(guild, days);
    return report.status === 'done' ? done(await this.named(guild, report.data)) : report;
  }

  /** The report that a moderator is paging through, so that its findings keep their places. */
  async recent(guild: GuildId, days: number): Promise<Answer<NamedReport>> {
    const report = this.latest.get(`${guild}/${days}`);
    const isRecent = report !== undefined && this.gateway.clock.now() - report.until < REPORT_LIFE;
    const named = isRecent ? await this.named(guild, report) : undefined;
    return named && named.rows.length === report?.rows.length ? done(named) : this.fresh(guild, days);
  }

  /** Those who ask for the same days while a scan is under way share it. */
  private scanInTurn(guild: GuildId, days: number): Promise<Answer<Report>> {
    const key = `${guild}/${days}`;
    const report =
      this.waiting.get(key) ??
      this.gateway
        .get(WorkerPool)
        .inTurn(guild, () => this.scanNow(guild, days))
        .finally(() => this.waiting.delete(key));
    this.waiting.set(key, report);
    return report;
  }

  private async scanNow(guild: GuildId, days: number): Promise<Answer<Report>> {
    if (this.scans >= SCANS_AT_ONCE) return refuse('overloaded', {});
    this.scans++;
    try {
      const report = await scan(await this.scanned(guild), days);
      this.latest.set(`${guild}/${days}`, report);
      return done(report);
    } catch (error) {
      if (error instanceof ServiceAway) return refuse('unavailable', { service: error.service });
      throw error;
    } finally {
      this.scans--;
    }
  }

  private async scanned(guild: GuildId): Promise<Scanned> {
    const { gateway } = this;
    return {
      now: gateway.clock.now(),
      minAccountDays: (await gateway.settings.of(guild)).transferMinAccountDays,
      read: (source, query) =>
        gateway
          .get(EventFeed)
          .logOf(source)
          .read(guild, query)
          .catch((error: unknown) => Promise.reject(error instanceof Outage ? new ServiceAway(source) : error)),
      usersOf: async (players) =>
        [...(await gateway.people.behind(guild, players))].map(([player, { user }]) => [player, user]),
      async valuesOf(items) {
        const labels = await gateway.ask(inventory.labels, guild, { keys: items.map(itemKeyOf) });
        if (labels.status === 'refused') throw new ServiceAway('inventory');
        return labels.data.items.map(({ key, value }) => [itemAsset(key), value]);
      },
    };
  }

  /** Leaves out a finding with someone who was erased after the scan had looked them up. */
  private async named(guild: GuildId, report: Report): Promise<NamedReport> {
    const [known, blocked] = await Promise.all([
      this.gateway.people.behind(guild, report.rows.flatMap(namedIn)),
      this.gateway.get(Blocklist).playersIn(guild),
    ]);
    const rows = report.rows.filter((finding) => namedIn(finding).every((player) => known.has(player)));
    const people = [...new Set(rows.flatMap(namedIn))].flatMap((player) => known.get(player) ?? []);
    return { ...report, rows, people: people.map((person) => ({ ...person, blocked: blocked.has(person.player) })) };
  }
}

@Module({ providers: [Suspicions] })
export class SuspicionsModule {}
