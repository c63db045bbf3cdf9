import type { httpRefusals } from '@fragua/contracts';
import type { RefusalTexts } from '@fragua/gateway/chat';

export const http = {
  forbidden: {
    other_guild: 'Este token es de otro servidor.',
    other_player: 'Este token no puede actuar como ese jugador.',
    weak_token: 'El alcance de este token no permite hacer eso.',
    made_by_token: 'Un token creado por otro token no puede crear más.',
    service: 'Este token no tiene permiso para eso.',
  },
  failed: 'Algo ha fallado de nuestro lado. Repite la petición con la misma Idempotency-Key para saber en qué quedó.',
  keyReused: 'Esa Idempotency-Key ya se usó con otros datos o en otra ruta. Envía esta petición con una clave nueva.',
};

export const refusals: RefusalTexts<typeof httpRefusals> = {
  unauthorized: () =>
    'Falta el token, o es desconocido, ha caducado o fue revocado. Se envía como «Authorization: Bearer TOKEN».',
  not_found: () => 'En esa dirección no hay nada. Las rutas están en /docs.',
  method_not_allowed: ({ allowed }, say) => `Esa ruta solo admite ${say.list(allowed)}.`,
  malformed_request: ({ reason }) => `No se puede leer la petición: ${reason}.`,
  unsupported_media_type: ({ given }) =>
    `No se puede leer un cuerpo «${given}». Envía JSON sin comprimir, con «Content-Type: application/json».`,
  invalid_json: ({ reason }) => `El cuerpo no es JSON válido: ${reason}.`,
  too_deep: ({ limit }) => `El cuerpo tiene más de ${limit} niveles de anidamiento.`,
  rate_limited: ({ per, limit, seconds }, say) =>
    `Demasiadas peticiones: el límite es de ${say.number(limit)} por minuto para cada ${per === 'player' ? 'jugador' : 'token'}. Prueba de nuevo en ${say.duration(seconds)}.`,
  too_many_streams: ({ limit }, say) => `Ya hay ${say.number(limit)} flujos de avisos abiertos. Cierra alguno.`,
  cursor_expired: ({ days }) =>
    `El cursor es demasiado antiguo: los eventos se guardan ${days} días. Vuelve a leer el estado y empieza sin cursor.`,
  grant_limit: ({ kind, limit, left, seconds }, say) =>
    `Este token otorga hasta ${say.number(limit)} ${kind === 'items' ? 'objetos' : say.asset(kind)} al día, y le quedan ${say.number(left)}. El día acaba en ${say.duration(seconds)}.`,
  too_many_tokens: ({ limit }) => `Este token ya ha creado ${limit} tokens que siguen vigentes. Revoca alguno.`,
};
