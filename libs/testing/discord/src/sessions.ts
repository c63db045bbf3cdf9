import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { shardOf, snowflake } from './snowflake';
import type { Transcript } from './transcript';

const frame = z.object({ op: z.int(), d: z.unknown() });
const identify = z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) });
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

export interface Login {
  readonly intents: number;
  readonly shard: readonly [id: number, count: number];
}

interface Session extends Login {
  readonly id: string;
  /** Every event so far; its position is its sequence number, and a resume replays from here. */
  readonly sent: string[];
  socket: WebSocket | undefined;
}

export interface SessionHost {
  readonly token: string;
  readonly transcript: Transcript;
  readonly socketUrl: string;
  /** The privileged intents that are switched off in the developer portal. */
  readonly deniedIntents: number;
  readonly user: { readonly id: string };
  guilds(): readonly { readonly id: string }[];
}

/** Discord's WebSocket gateway: logins, shards, heartbeats and resumes. */
export class Sessions {
  /** Every attempt to log in, refused ones included. */
  readonly logins: Login[] = [];
  resumes = 0;
  private readonly open = new Set<Session>();

  constructor(private readonly host: SessionHost) {}

  accept(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('message', (bytes) => {
      try {
        this.receive(socket, frame.parse(JSON.parse(String(bytes))));
      } catch (error) {
        this.host.transcript.violate(`gateway: unreadable frame: ${String(error)}`);
        socket.close(GatewayCloseCodes.DecodeError);
      }
      this.host.transcript.changed();
    });
    socket.on('close', (code) => {
      for (const session of this.open) {
        if (session.socket !== socket) continue;
        session.socket = undefined;
        // Only a deliberate goodbye ends a session. After any other close it can be resumed.
        if (code === 1000 || code === 1001) this.open.delete(session);
      }
    });
    socket.send(JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  /** Whether every shard of the latest login's count is connected. */
  get connected(): boolean {
    const live = [...this.open].filter(({ socket }) => socket);
    const count = live.at(-1)?.shard[1];
    return new Set(live.filter(({ shard }) => shard[1] === count).map(({ shard }) => shard[0])).size === count;
  }

  /** Sends an event to the guild's shard if that asked for `intent`. Returns whether any session has that shard. */
  dispatch(guildId: string, name: string, intent: number, data: (intents: number) => object): boolean {
    const sessions = [...this.open].filter(({ shard: [id, count] }) => shardOf(guildId, count) === id);
    for (const session of sessions) {
      if ((session.intents & intent) === intent) this.send(session, name, data(session.intents));
    }
    return sessions.length > 0;
  }

  drop(): void {
    for (const session of this.open) {
      session.socket?.close(GatewayCloseCodes.UnknownError);
      session.socket = undefined;
    }
  }

  private send(session: Session, name: string, data: object): void {
    const text = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: name, s: session.sent.length + 1, d: data });
    session.sent.push(text);
    session.socket?.send(text);
  }

  private receive(socket: WebSocket, { op, d }: z.infer<typeof frame>): void {
    if (op === GatewayOpcodes.Heartbeat) socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
    else if (op === GatewayOpcodes.Identify) this.identify(socket, identify.parse(d));
    else if (op === GatewayOpcodes.Resume) this.resume(socket, resume.parse(d));
  }

  private identify(socket: WebSocket, { token, intents, shard }: z.infer<typeof identify>): void {
    const { host } = this;
    const [id, count] = shard;
    this.logins.push({ intents, shard });
    if (token !== host.token) return socket.close(GatewayCloseCodes.AuthenticationFailed);
    if (id < 0 || id >= count) return socket.close(GatewayCloseCodes.InvalidShard);
    if (intents & host.deniedIntents) return socket.close(GatewayCloseCodes.DisallowedIntents);

    const session: Session = { id: snowflake(), intents, shard, sent: [], socket };
    this.open.add(session);
    const guilds = host.guilds().filter((guild) => shardOf(guild.id, count) === id);
    this.send(session, 'READY', {
      v: 10,
      user: host.user,
      application: { id: host.user.id, flags: 0 },
      guilds: guilds.map((guild) => ({ id: guild.id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: host.socketUrl,
      shard,
    });
    if (intents & GatewayIntentBits.Guilds) for (const guild of guilds) this.send(session, 'GUILD_CREATE', guild);
  }

  private resume(socket: WebSocket, { token, session_id, seq }: z.infer<typeof resume>): void {
    const session = [...this.open].find(({ id }) => id === session_id);
    if (!session || token !== this.host.token) {
      return socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
    }
    this.resumes++;
    session.socket = socket;
    for (const missed of session.sent.slice(seq)) socket.send(missed);
    this.send(session, 'RESUMED', {});
  }
}
