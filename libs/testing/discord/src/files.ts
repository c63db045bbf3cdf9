import { snowflake } from './snowflake';

export interface Upload {
  readonly name: string;
  readonly data: string | Buffer;
  readonly contentType?: string;
}

export interface Attachment {
  readonly id: string;
  readonly name: string;
  readonly data: Buffer;
  readonly contentType: string | undefined;
  readonly url: string;
}

/** Attachments, served on loopback as Discord's CDN would serve them. */
export class Files {
  private readonly served = new Map<string, Attachment>();

  constructor(private readonly origin: string) {}

  add({ name, data, contentType }: Upload): Attachment {
    const id = snowflake();
    const url = `${this.origin}/attachments/${id}/${encodeURIComponent(name)}`;
    const attachment = { id, name, data: Buffer.from(data), contentType, url };
    this.served.set(id, attachment);
    return attachment;
  }

  find(id: string): Attachment | undefined {
    return this.served.get(id);
  }

  expire(): void {
    this.served.clear();
  }
}

export function attachmentJson({ id, name, data, contentType, url }: Attachment): object {
  return { id, filename: name, size: data.length, content_type: contentType, url, proxy_url: url };
}
