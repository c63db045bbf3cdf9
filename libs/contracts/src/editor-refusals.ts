/** What the content editors refuse. */
export const editorRefusals = {};
