import { CONTRACTS, generalRefusals, isRefusalCode, REFUSALS } from '@fragua/contracts';
import { type ServiceName, SERVICES } from '@fragua/kernel';
import { LOG_CONTRACTS, MemoryBus, Outage, receiptQuery, type Request, type Response, subjects } from '@fragua/runtime';

/** A bus that holds every reply to its contract, and on which a service can be cut off. */
export class CheckedBus extends MemoryBus {
  readonly down = new Set<ServiceName>();
  /** Services that answer requests but receive no slips, so that exchanges through them stay open. */
  readonly deaf = new Set<ServiceName>();

  constructor(private readonly faults: string[]) {
    super();
  }

  override async request(service: ServiceName, request: Request, timeout: number): Promise<Response> {
    if (this.down.has(service)) throw new Outage(`${service} is not running`, false);
    // A busy test machine must not turn a slow answer into a pending one.
    const timeLeft = timeout * 20;
    const response = await super.request(service, { ...request, timeLeft }, timeLeft);
    const fault = faultOf(service, request.name, response);
    if (fault) this.faults.push(`${service}.${request.name} ${fault}`);
    return response;
  }

  override async publish(subject: string, message: string): Promise<void> {
    if ([...this.down, ...this.deaf].some((service) => subject === subjects.slips(service))) return;
    await super.publish(subject, message);
  }
}

function faultOf(service: ServiceName, name: string, response: Response): string | undefined {
  const contract = [...CONTRACTS, ...LOG_CONTRACTS, ...SERVICES.map(receiptQuery)].find(
    (candidate) => candidate.service === service && candidate.name === name,
  );
  if (!contract) return name === 'ready' ? undefined : 'is not exported by the contracts';
  if (response.status === 'done') return contract.reply.safeParse(response.data).error?.message;
  if (response.status !== 'refused') return undefined;
  const { code, details } = response;
  const listed = contract.refusals.includes(code) || Object.hasOwn(generalRefusals, code);
  if (!listed || !isRefusalCode(code)) return `refused with "${code}", which its contract does not list`;
  return REFUSALS[code].safeParse(details).error?.message;
}
