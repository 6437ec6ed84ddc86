import { LSPErrorCodes, ResponseError, type Connection, type MessageSignature } from 'vscode-languageserver';
import { describeError } from '../core/errors';
import { checkedParams } from './params';

type Handler = (...args: unknown[]) => unknown;

/** The library logs and sends a failed handler's message, which may quote a note. This one never does. */
function safeError(error: unknown): ResponseError {
  return error instanceof ResponseError ? error : new ResponseError(LSPErrorCodes.RequestFailed, describeError(error));
}

function guardHandler(handler: Handler, method = ''): Handler {
  return async (params, ...rest) => {
    try {
      return await handler(checkedParams(method, params), ...rest);
    } catch (error) {
      throw safeError(error);
    }
  };
}

/**
 * The same connection, on which every handler given to an `on…` method, at any depth, fails without quoting a note.
 * A handler of one of Longhand's own requests gets only parameters of the right shape.
 */
export function guardHandlers<T extends object>(connection: T): T {
  return new Proxy(connection, {
    get(target, name) {
      const member: unknown = Reflect.get(target, name);
      if (typeof member === 'object' && member !== null) return guardHandlers(member);
      if (typeof member !== 'function') return member;
      if (!String(name).startsWith('on')) return member.bind(target);
      return (...args: unknown[]) =>
        member.apply(
          target,
          args.map((arg) =>
            typeof arg === 'function'
              ? guardHandler(arg as Handler, (args[0] as Partial<MessageSignature>).method)
              : arg,
          ),
        );
    },
  });
}

/** Whether work stopped only because it was cancelled or its note changed. */
export function isAbandoned(error: unknown): boolean {
  const codes: number[] = [LSPErrorCodes.RequestCancelled, LSPErrorCodes.ContentModified];
  return error instanceof ResponseError && codes.includes(error.code);
}

/** Runs work that no request waits for. A failure is logged as one safe line. */
export function inBackground(connection: Connection, work: () => unknown): void {
  void Promise.resolve()
    .then(work)
    .catch((error: unknown) => {
      if (!isAbandoned(error)) connection.console.error(describeError(error));
    });
}
