import { NotificationType, RequestType } from 'vscode-languageserver-protocol';

export const CLINICAL_LANGUAGE = 'clinical-note';

/** What Longhand's own VS Code client sends at start-up. Other editors send nothing, and get standard LSP instead. */
export interface InitializationOptions {
  /** The client draws tags, shows refusals and follows command links in a hover. */
  readonly ownClient?: boolean;
}

/** Names a document that is open in the editor. */
export interface NoteParams {
  readonly uri: string;
}

/** Names one version of it. An edit is made only while that version is the current one. */
export interface VersionParams extends NoteParams {
  readonly version: number;
}

/** A note's analysis changed without an edit: through a setting, a dictionary or a choice. */
export const RefreshNotification = new NotificationType<NoteParams>('longhand/refresh');

/** Why a document is not analysed. */
export interface Refusal {
  /** Two or three words, for the status bar. */
  readonly summary: string;
  readonly message: string;
}

export const StatusRequest = new RequestType<NoteParams, { readonly refusal?: Refusal }, void>('longhand/status');
