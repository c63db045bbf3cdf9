import { inSpan, metrics, secondsSince, SpanKind } from '@fragua/runtime';
import { trace } from '@opentelemetry/api';
import { DefaultRestOptions, type RESTOptions } from 'discord.js';

/** The rest of a path holds ids and an interaction's token. */
const RESOURCE = /\/v\d+\/([a-z]+)/;

/** Sends one try of a request to Discord, and times it. */
export const measuredRequest: RESTOptions['makeRequest'] = async (url, init) => {
  const resource = RESOURCE.exec(url)?.[1] ?? 'other';
  const began = performance.now();
  let status = 'none';
  const send = async (): ReturnType<RESTOptions['makeRequest']> => {
    const response = await DefaultRestOptions.makeRequest(url, init);
    status = String(response.status);
    if (response.status === 429) metrics.discordLimits(1, { kind: 'rejected' });
    return response;
  };
  try {
    if (!trace.getActiveSpan()) return await send();
    return await inSpan(`discord.${resource}`, { kind: SpanKind.CLIENT }, async (span) => {
      const response = await send();
      span.setAttribute('http.response.status_code', response.status);
      return response;
    });
  } finally {
    metrics.discordTime(secondsSince(began), { resource, status });
  }
};
