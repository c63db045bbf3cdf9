/** Whether an id can be Discord's. Guilds and users that exist only over HTTP may have any other. */
export function isSnowflake(id: string): boolean {
  return /^\d{17,20}$/.test(id);
}

/** A guild's shard is this number modulo the shard count. */
export function shardKeyOf(guild: string): number {
  return Number(BigInt(guild) >> 22n);
}
