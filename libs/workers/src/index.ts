export { emptyPackedWorld, pack, packEntries, type PackedWorld, unpackPart } from './packed-world';
export { type PoolLimits, type Run, WorkerPool } from './pool';
export type { PackedFile } from './world-tasks';
export { type WorldDifference, worldDifferenceSchema } from './world-difference';
