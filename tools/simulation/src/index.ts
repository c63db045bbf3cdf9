// What the chaos run shares with the simulation: the workload, and the checks of what it leaves behind.
export { guildFaults } from './checks';
export { listingFaults } from './checks/listings';
export { GuildLog } from './checks/log';
export { type Announced, progressFaults, type Shown } from './checks/progress';
export { count, eventsOf, type Records } from './checks/records';
export { wholeNumber } from './flags';
export { DEEDS, doDeed, type Guild, guildsOf, progressOf, settle } from './workload';
export type { Claim } from './workload/claims';
export { HAND_SIZES } from './workload/pursuits-world';
export type { Deed, Line, Order, Visit } from './workload/visit';
export { list } from './workload/market';
