export const matchRefusals = {};
