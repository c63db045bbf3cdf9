import type { combat, economy, TemplateVariable } from '@fragua/contracts';
import type { ReplyOf } from '@fragua/kernel';
import type { VNode } from 'preact';
import { plain } from '../chat/marks';
import { useName } from '../session/people';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { useReading } from './asking';

interface Props {
  readonly text: string;
  readonly item?: { readonly name: string; readonly held: number; readonly value: number };
}

/** A name or a description that an admin wrote, with its variables filled in. */
export function Written(props: Props): VNode {
  return props.text.includes('{') ? <Filled {...props} /> : <>{plain(props.text)}</>;
}

function Filled({ text, item }: Props): VNode {
  const t = useTexts();
  const { client, playerPath, guild, user, changes } = useSession();
  const name = useName(user ?? '');
  const read = <T,>(needed: RegExp, route: string): Promise<T> | undefined =>
    needed.test(text) ? client.get<T>(playerPath(route)) : undefined;
  const { data: [wallet, profile] = [] } = useReading(
    () =>
      Promise.all([
        read<ReplyOf<typeof economy.wallet>>(/\{user\.(coins|gems)\}/, 'wallet'),
        read<combat.Profile>(/\{user\.(level|exp)\}/, 'profile'),
      ]),
    text,
    changes,
  );
  const values: Record<TemplateVariable, string | number | null | undefined> = {
    user: name,
    'user.id': user,
    'user.mention': `@${name}`,
    'user.tag': name,
    'user.level': profile?.level,
    'user.exp': profile?.xp,
    'user.coins': wallet?.coins,
    'user.gems': wallet?.gems,
    guild,
    'guild.id': guild,
    'guild.members': undefined,
    'guild.owner': undefined,
    'item.name': item?.name,
    'item.count': item?.held,
    'item.value': item?.value,
  };
  const known = new Map(Object.entries(values));
  const filled = plain(text).replace(/\{([a-z.]+)\}/g, (typed, variable: string) => {
    const value = known.has(variable) ? (known.get(variable) ?? '?') : typed;
    return typeof value === 'number' ? t.number(value) : value;
  });
  return <>{filled}</>;
}
