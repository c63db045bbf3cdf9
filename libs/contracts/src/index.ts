export * from './content';
export * from './refusals';
export * from './registry';
export * from './reward-earned';
export * from './shortfall';
export * from './chat-replies';
export * from './chat-view';
export * from './blocks';
