export * from './content';
export * from './shapes';
export * from './cards';
export * from './challenge';
export * from './duel';
export * from './records';
export * from './built-decks';
