import type {
  chatReplySchema,
  commandListSchema,
  completionSchema,
  linkSchema,
  noticeSchema,
  View,
} from '@fragua/contracts';
import type { z } from 'zod';

export type { Button, Control, Form, FormInput, Menu, Picker, View } from '@fragua/contracts';
export type Link = z.infer<typeof linkSchema>;
export type TextFile = NonNullable<View['file']>;
export type Notice = z.infer<typeof noticeSchema>;
export type CommandList = z.infer<typeof commandListSchema>;
export type Command = CommandList['commands'][number];
export type Argument = Command['args'][number];
export type Completion = z.infer<typeof completionSchema>;

/** The client waits for one that is pending. */
export type ChatReply<Data = unknown> = Omit<z.infer<typeof chatReplySchema>, 'data'> & { readonly data: Data };

/** A file goes as its bytes, so that the server reads it as it reads any other. */
export interface Attachment {
  readonly name: string;
  readonly base64: string;
}

export interface ChatMessage {
  readonly user: string;
  readonly admin: boolean;
  readonly text?: string;
  readonly action?: string;
  readonly values?: Readonly<Record<string, string>>;
  readonly upload?: Attachment;
}
