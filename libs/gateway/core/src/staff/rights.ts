import { type GatewaySettings, refuse, RIGHT_SETTINGS } from '@fragua/contracts';
import { type Actor, type Contract, meets, type Need, type Refusal } from '@fragua/kernel';

/** Why an actor may not do what takes this right, if so. The gateway itself may do anything. */
export function lacking({ role, rights }: Actor, need: Need = 'both'): Refusal | undefined {
  if (role === 'player') return refuse('forbidden', {});
  return role === 'service' || meets(rights, need) ? undefined : refuse('forbidden', { needs: need });
}

/** The actor as a service knows them. Staff without its right send a player's command as any player would. */
export function asToldTo({ kind, access, right }: Contract, actor: Actor): Actor {
  const isPlaying = kind === 'command' && access !== 'admin' && lacking(actor, right);
  const { rights, token, reason, ...told } = actor;
  return isPlaying ? { ...told, role: 'player' } : told;
}

/**
 * Why an actor may not give these values to the settings, if so. A role that stays as it is needs no right, so any
 * export can be imported again. An admin token with no rights named may change `staffRole`, as programs rely on that.
 */
export function barredFromSetting(
  actor: Actor,
  current: GatewaySettings,
  values: Partial<GatewaySettings>,
): Refusal | undefined {
  const guarded = RIGHT_SETTINGS.filter((name) => name !== 'staffRole' || actor.rights !== undefined);
  const movesRight = guarded.some((name) => values[name] !== undefined && values[name] !== current[name]);
  return lacking(actor, 'content') ?? (movesRight ? lacking(actor, 'manage') : undefined);
}
