export type Wording = [name: string, description: string];

/** The key of an entry with its texts. A key that has none does not compile. */
export function named<Key extends string>(
  texts: Readonly<Record<Key, Wording>>,
  key: NoInfer<Key>,
): { key: string; name: string; description: string } {
  const [name, description] = texts[key];
  return { key, name, description };
}
