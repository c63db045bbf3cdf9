import type { Language } from '../texts';

/* The chat routes, as /openapi.json describes them. Every string of a view is plain text. */

export interface Button {
  readonly kind: 'button';
  readonly label: string;
  readonly action: string;
  readonly style?: 'primary' | 'secondary' | 'success' | 'danger';
  readonly disabled?: boolean;
}

export interface Link {
  readonly kind: 'link';
  readonly label: string;
  readonly url: string;
}

export interface Menu {
  readonly kind: 'menu';
  readonly label: string;
  readonly options: readonly { readonly label: string; readonly description?: string; readonly action: string }[];
}

export type Control = Button | Link | Menu;

export interface FormInput {
  readonly name: string;
  readonly label: string;
  readonly kind: 'line' | 'paragraph' | 'file';
  readonly value?: string;
  readonly hint?: string;
  readonly required?: boolean;
}

export interface Form {
  readonly title: string;
  readonly action: string;
  readonly inputs: readonly FormInput[];
}

export interface TextFile {
  readonly name: string;
  readonly content: string;
}

export interface View {
  readonly title?: string;
  readonly text?: string;
  readonly fields?: readonly { readonly name: string; readonly value: string; readonly inline?: boolean }[];
  readonly footer?: string;
  readonly color?: string;
  readonly image?: { readonly alt: string; readonly url?: string; readonly svg?: string };
  readonly file?: TextFile;
  readonly controls?: readonly (readonly Control[])[];
  readonly form?: Form;
  readonly private?: boolean;
  readonly replaces?: boolean;
  readonly addressed?: readonly string[];
  /** Views with the same subject show one thing as it changes. */
  readonly subject?: string;
  /** After a button of a private view: the action whose reply is to take that view's place. */
  readonly sequel?: string;
}

export interface ChatMessage {
  readonly user: string;
  readonly admin: boolean;
  readonly text?: string;
  readonly action?: string;
  readonly values?: Readonly<Record<string, string>>;
  readonly attachment?: TextFile;
}

export interface ChatReply<Data = unknown> {
  readonly status: 'done' | 'refused';
  readonly code?: string;
  readonly data: Data;
  readonly view: View;
}

export interface Notice {
  readonly id: string;
  readonly user: string;
  readonly view: View;
}

export interface Argument {
  readonly kind: string;
  readonly completed: boolean;
  readonly choices?: readonly string[];
}

export interface Command {
  readonly id: string;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly admin: boolean;
  readonly summary: string;
  readonly usage: string;
  readonly args: readonly Argument[];
}

export interface CommandList {
  readonly language: Language;
  readonly prefix: string;
  readonly commands: readonly Command[];
}

export interface Completion {
  readonly label: string;
  readonly value: string;
}
