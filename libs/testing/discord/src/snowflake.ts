const DISCORD_EPOCH = 1_420_070_400_000;
let latest = 0;

/** A new id. Its top bits are a time, which also decides a guild's shard. */
export function snowflake(): string {
  latest = Math.max(latest + 1, Date.now() - DISCORD_EPOCH);
  return String(BigInt(latest) << 22n);
}

export function shardOf(guildId: string, shards: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(shards));
}
