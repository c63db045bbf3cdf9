export * from './backends';
export * from './discord';
export * from './game/test-bot';
export * from './game/test-clock';
export * from './game/test-game';
export * from './game/test-guild';
export * from './given';
export * from './servers';
