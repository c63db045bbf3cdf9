export const combatRefusals = {};
