export * from './achievements';
export * from './cards';
export * from './collection';
export * from './items';
export * from './labels';
export * from './places';
export * from './quests';
