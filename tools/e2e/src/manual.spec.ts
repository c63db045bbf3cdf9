import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parsers } from 'prettier/plugins/markdown';

const read = (file) => readFileSync(file, 'utf8');
const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

/** The anchor that GitHub gives a heading. */
const anchorOf = (heading) =>
  nodesOf(heading)
    .map(({ value = '' }) => value)
    .join('')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');

async function pageAt(file) {
  const nodes = nodesOf(await parsers.markdown.parse(read(file), {}));
  const links = nodes
    .filter(({ url }) => url !== undefined && !URL.canParse(url))
    .map(({ url }) => {
      const [path, anchor] = decodeURI(url).split('#');
      return { from: file, path: path ? posix.join(posix.dirname(file), path) : file, anchor };
    });
  return { links, anchors: nodes.filter(({ type }) => type === 'heading').map(anchorOf) };
}

const pages = new Map();
beforeAll(async () => {
  for (const file of ['README.md', ...filesIn('docs').filter((name) => name.endsWith('.md'))])
    pages.set(file, await pageAt(file));
});

const isBroken = ({ path, anchor }) =>
  !existsSync(path) || (anchor !== undefined && !pages.get(path)?.anchors.includes(anchor));

describe('the manual', () => {
  it('has no link to a file or a heading that is not there', () => {
    const links = [...pages.values()].flatMap((page) => page.links);
    expect(links.length).toBeGreaterThan(pages.size);
    expect(links.filter(isBroken)).toEqual([]);
  });

  it('has every page that the source and its settings name', () => {
    const files = ['.env.example', 'docker-compose.yml', ...['apps', 'infra', 'libs', 'tools'].flatMap(filesIn)];
    const named = files
      .filter((file) => /\.(tsx?|mjs|json|yml|example)$/.test(file) && !file.includes('node_modules'))
      .flatMap((from) =>
        [...read(from).matchAll(/\b(docs\/[\w./-]+\.md)(?:#([\w-]+))?/g)].map(([, path, anchor]) => ({
          from,
          path,
          anchor,
        })),
      );
    expect(named.length).toBeGreaterThan(10);
    expect(named.filter(isBroken)).toEqual([]);
  });

  it('is listed in the README, a translation at least on its original', () => {
    const linksTo = (from, file) => pages.get(from)?.links.some(({ path }) => path === file);
    const isLinkedTranslation = (file) => file.endsWith('.es.md') && linksTo(file.replace('.es.md', '.md'), file);
    const unlisted = [...pages.keys()].filter(
      (file) => file !== 'README.md' && !linksTo('README.md', file) && !isLinkedTranslation(file),
    );
    expect(unlisted).toEqual([]);
  });
});
