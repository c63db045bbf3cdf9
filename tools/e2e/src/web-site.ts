import { source as axe } from 'axe-core';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { Api } from './api';
import { Program, temporaryFolder, TOKEN } from './programs';

const PATIENCE_MS = Number(process.env['FRAGUA_TEST_PATIENCE'] ?? 45_000);

// The shell is the same engine without the browser around it, which every new page would have to set up.
const executablePath = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
  .flatMap((name) => (process.env['PATH'] ?? '').split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

/** Without Chromium the suite is skipped by name, or fails under CI. */
export function describeWithChromium(name: string, body: () => void): void {
  const reason = 'Chromium is not on the PATH: run `sudo apt install chromium-headless-shell`.';
  if (executablePath) return describe(name, body);
  if (['true', '1'].includes(process.env['CI'] ?? ''))
    return describe(name, () => it('has its browser', () => Promise.reject(new Error(reason))));
  // Jest prints the names of skipped suites only when verbose.
  process.stderr.write(`SKIPPED ${name} (${reason})\n`);
  return describe.skip(name, body);
}

export interface Visit extends BrowserContextOptions {
  /** Left out, the link that the program printed. */
  readonly token?: string | null;
}

/** The built game on a port of its own, and a browser. Any script error or breach of the policy fails the test. */
export class Site {
  url = '';
  readonly faults: string[] = [];
  private readonly guilds = new Map<string, Api>();
  private link = '';
  private browser?: Browser;

  /** `settings` is asked once the hooks that were declared before this have run. */
  constructor(settings: () => Readonly<Record<string, string>> = () => ({})) {
    let folder: ReturnType<typeof temporaryFolder> | undefined;
    let program: Program | undefined;
    beforeAll(async () => {
      folder = temporaryFolder();
      program = new Program(
        'cli',
        ['start', '--data', join(folder.path, 'data'), '--port', '0'],
        folder.path,
        settings(),
      );
      // Every name but loopback's fails to resolve, so that the browser calls nobody.
      const args = ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
      this.browser = await chromium.launch({ executablePath, args });
      this.url = await program.url();
      this.link = /\S+#token=\S+/.exec(program.stdout)?.[0] ?? '';
    });
    afterEach(async () => {
      await Promise.all(this.browser?.contexts().map((context) => context.close()) ?? []);
      expect(this.faults.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      await this.browser?.close();
      await program?.end();
      folder?.remove();
    });
  }

  guild(id: string): Api {
    const api = this.guilds.get(id) ?? new Api(this.url, id);
    this.guilds.set(id, api);
    return api;
  }

  async tokenFor(guild: string, scope: string, user?: string): Promise<{ id: string; token: string }> {
    return (await this.guild(guild).post('/tokens', { scope, user })) as { id: string; token: string };
  }

  async revoke(guild: string, id: string): Promise<void> {
    const headers = { authorization: `Bearer ${TOKEN}` };
    await fetch(`${this.url}/v1/guilds/${guild}/tokens/${id}`, { method: 'DELETE', headers });
  }

  async open({ token, ...options }: Visit = {}): Promise<Page> {
    if (!this.browser) throw new Error('the browser did not start');
    const page = await this.browser.newPage({ locale: 'es', reducedMotion: 'reduce', ...options });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => this.faults.push(String(error)));
    page.on('dialog', (dialog) => void (this.faults.push(`a script ran: ${dialog.message()}`), dialog.dismiss()));
    await page.exposeFunction('reportBreach', (directive: string) => this.faults.push(`breach of ${directive}`));
    await page.addInitScript("addEventListener('securitypolicyviolation', (e) => reportBreach(e.effectiveDirective))");
    await page.goto(token === undefined ? this.link : `${this.url}/${token === null ? '' : `#token=${token}`}`);
    return page;
  }

  /** The page as an admin who came by a link for one guild. */
  async openAs(guild: string, user: string, options: Visit = {}): Promise<Page> {
    return this.open({ ...options, token: (await this.tokenFor(guild, 'admin', user)).token });
  }
}

export function press(within: Page | Locator, name: string | RegExp): Promise<void> {
  return within.getByRole('button', { name, exact: true }).click();
}

export function follow(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole('link', { name, exact: true }).click();
}

export function sees(within: Page | Locator, text: string | RegExp): Promise<void> {
  return within.getByText(text).first().waitFor();
}

/** Types a command, and returns its post once it has its reply. */
export async function say(page: Page, text: string): Promise<Locator> {
  const line = page.locator('.composer').getByRole('combobox');
  await line.fill(text);
  await line.press('Enter');
  const post = page
    .getByRole('article')
    .filter({ has: page.locator('.post-head').getByText(text, { exact: true }) })
    .last();
  await post.locator('.view').waitFor();
  return post;
}

/** What axe finds against WCAG 2.2 AA and its own best practice, and whether the page scrolls sideways. */
export async function barriersOf(page: Page): Promise<unknown> {
  await page.evaluate(axe);
  // A form's bar of buttons floats over whatever scrolls beneath it, and axe would take that for a small target.
  await page.evaluate(`document.querySelectorAll('.editor-foot').forEach((bar) => (bar.style.position = 'static'))`);
  return page.evaluate(`axe.run({ preload: false, rules: { 'target-size': { enabled: true } } }).then(({ violations }) => [
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ': ' + html)),
    ...[...document.querySelectorAll('html, main')].filter((box) => box.scrollWidth > box.clientWidth).map(() => 'too wide'),
  ])`);
}
