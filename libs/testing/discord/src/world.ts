import { GatewayIntentBits } from 'discord-api-types/v10';
import { randomBytes } from 'node:crypto';
import type { GuildEntity } from './entities';
import { Files } from './files';
import type { Interaction } from './interaction';
import { Messages } from './messages';
import { Sessions } from './sessions';
import { SlashCommands } from './slash';
import { snowflake } from './snowflake';
import { Transcript } from './transcript';

export interface DiscordOptions {
  /** How many shards Discord recommends. */
  readonly shards?: number;
  /** False switches the message content intent off in the portal, so that asking for it closes with 4014. */
  readonly messageContent?: boolean;
  /** The time allowed for an interaction's first response; Discord's 3 s by default. */
  readonly responseMs?: number;
  /** How long a wait lasts before it fails. */
  readonly patienceMs?: number;
}

/** Everything that the stand-in knows. */
export class World<G extends GuildEntity = GuildEntity> {
  readonly user = { id: snowflake(), username: 'Fragua', discriminator: '0', avatar: null, bot: true };
  readonly token = `${Buffer.from(this.user.id).toString('base64url')}.stand-in.${randomBytes(12).toString('hex')}`;
  readonly guilds: G[] = [];
  readonly interactions = new Map<string, Interaction>();
  readonly messages: Messages = new Messages(this);
  readonly commands = new SlashCommands(this.user.id);
  readonly files: Files;
  readonly transcript: Transcript;
  readonly sessions: Sessions;
  readonly socketUrl: string;
  readonly shards: number;
  readonly responseMs: number;

  constructor(origin: string, options: DiscordOptions) {
    const { GuildMembers, GuildPresences, MessageContent } = GatewayIntentBits;
    this.socketUrl = origin.replace('http', 'ws');
    this.shards = options.shards ?? 1;
    this.responseMs = options.responseMs ?? 3000;
    this.files = new Files(origin);
    this.transcript = new Transcript(options.patienceMs ?? 30_000);
    this.sessions = new Sessions({
      token: this.token,
      user: this.user,
      transcript: this.transcript,
      socketUrl: this.socketUrl,
      deniedIntents: GuildMembers | GuildPresences | (options.messageContent === false ? MessageContent : 0),
      guilds: () => this.guilds,
    });
  }
}
