import { ShowMessageNotification, type Connection, type MessageType } from 'vscode-languageserver';

/** Unlike `window.showMessage`, this does not wait for the message to be dismissed. */
export function tell(connection: Connection, type: MessageType, message: string): Promise<void> {
  return connection.sendNotification(ShowMessageNotification.type, { type, message });
}
