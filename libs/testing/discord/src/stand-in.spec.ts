import { Client, GatewayIntentBits as Intent } from 'discord.js';
import { once } from 'node:events';
import { startDiscord } from '.';

const INTENTS = [Intent.Guilds, Intent.GuildMessages, Intent.MessageContent];
const buttons = (...labels) => [
  { type: 1, components: labels.map((label) => ({ type: 2, style: 1, label, custom_id: label })) },
];
const form = {
  custom_id: 'item',
  title: 'Objeto',
  components: [
    { type: 18, label: 'Nombre', component: { type: 4, style: 1, custom_id: 'name', max_length: 10 } },
    { type: 18, label: 'Icono', component: { type: 19, custom_id: 'icon', required: false } },
  ],
};
const download = (attachment) => fetch(attachment.url).then((response) => response.text());

let discord, guild, ana, bot;
const clients = [];

function client(options?) {
  const made = new Client({ intents: INTENTS, rest: { api: discord.apiUrl }, ...options });
  clients.push(made);
  return made;
}

async function logIn(options?) {
  bot = client(options);
  await Promise.all([once(bot, 'clientReady'), bot.login(discord.token)]);
}

async function open(options?) {
  discord = await startDiscord(options);
  guild = discord.addGuild();
  ana = guild.addMember('Ana');
}

/** Does something as a member, and returns the event as the bot gets it. */
async function heard(event, act) {
  const events = [];
  const note = (one) => one.author?.id !== bot.user.id && events.push(one);
  bot.on(event, note);
  act();
  while (events.length === 0) await once(bot, event);
  bot.off(event, note);
  return events[0];
}
const message = (text, ...files) => heard('messageCreate', () => ana.say(text, ...files));
const interaction = (act) => heard('interactionCreate', act);
const channel = () => bot.channels.cache.get(guild.channel.id);

async function clicked() {
  await channel().send({ content: 'Lobo', components: buttons('Atacar') });
  const shown = await discord.nextMessage();
  return interaction(() => ana.click(shown, 'Atacar'));
}

afterEach(async () => {
  await Promise.all(clients.splice(0).map((one) => one.destroy()));
  await discord.stop();
});

describe('a logged-in bot', () => {
  beforeEach(() => open({ responseMs: 60_000 }).then(logIn));

  it('hears mentions and attachments, and its reply is seen', async () => {
    const luis = guild.addMember('Luis');
    const said = await message(`!dar ${luis}`, { name: 'año.json', data: '{"a":1}' });
    expect([said.author.id, said.mentions.members.first().displayName]).toEqual([ana.id, 'Luis']);
    expect(await download(said.attachments.first())).toBe('{"a":1}');
    await said.reply({ content: 'Hecho', embeds: [{ title: 'Pan' }] });
    expect((await discord.nextMessage()).text).toBe('Hecho\nPan');
  });

  it('is seen to ping whom allowed_mentions lets it', async () => {
    const said = await message('hola');
    const content = `@everyone ${guild.adminRole} ${ana}`;
    await said.reply({ content, allowedMentions: { parse: [] } });
    expect(discord.pings).toEqual([]);
    await channel().send({ content, allowedMentions: { users: [ana.id] } });
    expect(discord.pings).toEqual([ana.id]);
    await channel().send(content);
    expect(discord.pings).toEqual([ana.id, ana.id, guild.adminRole.id, 'everyone']);
  });

  it('sees rights change', async () => {
    const isAdmin = async () => (await message('!item-crear')).member.permissions.has('ManageGuild');
    ana.addRole(guild.adminRole);
    expect([await isAdmin(), (await clicked()).memberPermissions.has('ManageGuild')]).toEqual([true, true]);
    ana.removeRole(guild.adminRole);
    expect([await isAdmin(), (await clicked()).memberPermissions.has('ManageGuild')]).toEqual([false, false]);
    const staff = guild.addRole('Staff');
    ana.addRole(staff);
    staff.setPermissions('Administrator');
    expect(await isAdmin()).toBe(true);
  });

  it('registers slash commands, and serves them and their autocomplete', async () => {
    const options = [
      { type: 3, name: 'objeto', description: 'd', required: true, autocomplete: true },
      { type: 6, name: 'jugador', description: 'd' },
    ];
    const subcommand = { type: 1, name: 'uno', description: 'd', options };
    await bot.application.commands.set([
      { name: 'dar', nameLocalizations: { 'en-US': 'give' }, description: 'd', options: [subcommand] },
    ]);
    expect(discord.commands().map(({ name }) => name)).toEqual(['dar']);
    const fetched = await bot.application.commands.fetch({ withLocalizations: true });
    expect(fetched.first().nameLocalizations).toEqual({ 'en-US': 'give' });
    expect(() => ana.slash('dar uno')).toThrow('needs the option "objeto"');

    const run = await interaction(() => ana.slash('give uno', { objeto: 'pan', jugador: ana }));
    expect([run.commandName, run.options.getString('objeto'), run.options.getMember('jugador').id]).toEqual([
      'dar',
      'pan',
      ana.id,
    ]);
    await run.deferReply({ flags: 64 });
    await run.editReply('Dado');
    expect((await discord.nextEphemeral()).text).toBe('Dado');
    await run.followUp('Ana da pan');
    expect((await discord.nextMessage()).text).toBe('Ana da pan');

    bot.once('interactionCreate', (typing) =>
      typing.respond([{ name: 'Pan', value: `${typing.options.getFocused()}n` }]),
    );
    expect(await ana.autocomplete('dar uno', { objeto: 'pa' })).toEqual([{ name: 'Pan', value: 'pan' }]);
  });

  it('gets clicks, picks and forms', async () => {
    const menu = { type: 3, custom_id: 'area', options: [{ label: 'Bosque', value: 'forest' }] };
    await (await clicked()).update({ content: 'Elige', components: [{ type: 1, components: [menu] }] });
    const edited = await discord.nextEdit();
    const pick = await interaction(() => ana.select(edited, 'Bosque'));
    expect(pick.values).toEqual(['forest']);

    await pick.showModal(form);
    const modal = await discord.nextModal();
    expect(() => ana.submit(modal, { Nombre: 'x'.repeat(11) })).toThrow('takes 0 to 10 characters');
    const submit = await interaction(() => ana.submit(modal, { Nombre: 'Pico', icon: { name: 'a.png', data: 'png' } }));
    expect(submit.fields.getTextInputValue('name')).toBe('Pico');
    expect(await download(submit.fields.getUploadedFiles('icon').first())).toBe('png');
    await submit.deferUpdate();
    await submit.editReply({ content: 'Guardado', components: [] });
    expect(await discord.nextEdit(edited)).toMatchObject({ text: 'Guardado', selects: [] });
  });

  it('has its ephemeral replies hidden from others, and its tokens expire', async () => {
    const click = await clicked();
    const response = await click.reply({
      content: 'Tu mano',
      components: buttons('Jugar'),
      flags: 64,
      withResponse: true,
    });
    const hand = await discord.nextEphemeral();
    expect(response.resource.message.id).toBe(hand.id);
    expect(() => guild.addMember('Luis').click(hand, 'Jugar')).toThrow('cannot see');
    discord.expire();
    await expect(click.editReply('Tarde')).rejects.toMatchObject({ code: 50027 });
  });

  it('keeps on an edit only the attachments that it lists', async () => {
    const file = (name) => ({ name, attachment: Buffer.from(name) });
    const names = () => discord.current(sent).attachments.map(({ data }) => String(data));
    const sent = await channel().send({ files: [file('a.png'), file('b.png')] });
    await sent.edit('Turno 2');
    expect(names()).toEqual(['a.png', 'b.png']);
    await sent.edit({ attachments: [sent.attachments.last()], files: [file('c.png')] });
    expect(names()).toEqual(['b.png', 'c.png']);
    await sent.edit({ attachments: [] });
    expect(names()).toEqual([]);
  });

  it('grants only roles below its own', async () => {
    const vip = guild.addRole('VIP');
    const grant = (role) => bot.guilds.cache.get(guild.id).members.addRole({ user: ana.id, role: role.id });
    await expect(grant(guild.addRole('Rey', { aboveBot: true }))).rejects.toMatchObject({ code: 50013 });
    discord.refuseRoles();
    await expect(grant(vip)).rejects.toMatchObject({ code: 50013 });
    await grant(vip);
    expect([...ana.roles].map(({ name }) => name)).toEqual(['VIP']);
  });

  it.each([
    ['over the limit of 2000', (click) => click.reply('x'.repeat(2001))],
    ['may not be empty', (click) => click.update({ content: null, components: [] })],
    ['already acknowledged', (click) => Promise.all([click.reply('a'), click.reply('b')])],
    [
      'must be the first response',
      (click) => click.deferReply().then(() => Object.assign(click, { deferred: false }).showModal(form)),
    ],
    ['no first response', (click) => click.webhook.send('a')],
    ['no such route', () => bot.rest.get('/voice/regions')],
    [
      'a modal cannot answer a modal',
      async (click) => {
        await click.showModal(form);
        const modal = await discord.nextModal();
        const { id, token } = await interaction(() => ana.submit(modal, { name: 'a' }));
        await bot.rest.post(`/interactions/${id}/${token}/callback`, { body: { type: 9, data: form }, auth: false });
      },
    ],
  ])('is refused, and fails the test: %s', async (rule, misbehave) => {
    await expect(misbehave(await clicked())).rejects.toThrow(rule);
    await expect(discord.next()).rejects.toThrow(rule);
    expect(discord.takeViolations()).toEqual([expect.stringContaining(rule)]);
  });

  it('fails the test on stopping even if it swallowed the error', async () => {
    await channel()
      .send({ embeds: [{ title: 'x'.repeat(257) }] })
      .catch(() => undefined);
    await bot.destroy();
    await expect(discord.stop()).rejects.toThrow('embeds.0.title');
    discord.takeViolations();
  });

  it('is not blamed for answering an event that came twice', async () => {
    await channel().send({ components: buttons('Comprar') });
    const outcomes = [];
    bot.on('interactionCreate', (click) =>
      outcomes.push(
        click.reply('Hecho').then(
          () => click.id,
          ({ code }) => code,
        ),
      ),
    );
    const act = ana.click(await discord.nextMessage(), 'Comprar');
    act.repeat();
    await discord.until(
      'both answers',
      () => discord.requests.filter(({ route }) => /callback/.test(route)).length === 2,
    );
    expect(new Set(await Promise.all(outcomes))).toEqual(new Set([act.id, 40060]));
  });

  it('gets through a 429 and a 502, where only an enforced nonce prevents a double', async () => {
    discord.failNext(429);
    await channel().send('a');
    discord.failNext(502, { route: /messages/, afterActing: true });
    await channel().send({ content: 'b', nonce: '1', enforceNonce: true });
    discord.failNext(502, { afterActing: true });
    await channel().send('c');
    expect(discord.requests.slice(1).map(({ status }) => status)).toEqual([429, 200, 502, 200, 502, 200]);
    expect(discord.shown.map(({ message }) => message.text)).toEqual(['a', 'b', 'c', 'c']);
  });

  it('resumes, and hears what it missed', async () => {
    discord.dropConnection();
    expect((await message('!daily')).content).toBe('!daily');
    expect([discord.resumes, discord.logins.length]).toEqual([1, 1]);
  });
});

describe('other set-ups', () => {
  it('fails a first response that comes too late', async () => {
    await open({ responseMs: 20 }).then(logIn);
    const click = await clicked();
    await expect(discord.next()).rejects.toThrow('no response within 20 ms');
    await expect(click.reply('Tarde')).rejects.toMatchObject({ code: 10062 });
    expect(discord.takeViolations()).toHaveLength(1);
  });

  it('refuses a bad token', async () => {
    await open();
    await expect(client().login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  });

  it('closes with 4014 on the content intent, and without it shows only what names the bot', async () => {
    await open({ messageContent: false });
    const greedy = client().on('error', () => undefined);
    const closed = new Promise((resolve) => greedy.once('shardDisconnect', resolve));
    await expect(greedy.login(discord.token)).rejects.toThrow('disallowed intents');
    expect(await closed).toMatchObject({ code: 4014 });

    await logIn({ intents: INTENTS.slice(0, 2) });
    expect((await message('!daily')).content).toBe('');
    expect((await message(`${guild.bot} daily`)).content).toBe(`<@${bot.user.id}> daily`);
  });

  it('spreads guilds over shards, also those that invite the bot later', async () => {
    await open({ shards: 2 });
    await logIn({ shards: 'auto' });
    await discord.ready();
    const joined = once(bot, 'guildCreate');
    const luis = discord.addGuild('Mina', { shard: 1 }).addMember('Luis');
    await joined;
    const far = await heard('messageCreate', () => luis.say('hola'));
    expect([(await message('hola')).guild.shardId, far.guild.shardId]).toEqual([0, 1]);
  });
});
