/** An error of one of the protocol's kinds. */
export class Failure extends Error {
  /**
   * @param {"rejected" | "mismatch" | "unsupported" | "adapter"} kind
   * @param {string} reason
   */
  constructor(kind, reason) {
    super(reason);
    this.kind = kind;
  }
}

/** @type {(reason: string) => never} */
export const unsupported = (reason) => {
  throw new Failure("unsupported", reason);
};

/** @type {(reason: string) => never} */
export const mismatch = (reason) => {
  throw new Failure("mismatch", reason);
};

/**
 * Libraries reject input with any class of error, so the caller gives the kind. A ReferenceError is
 * always a bug in the adapter.
 * @template T
 * @param {Failure["kind"]} kind
 * @param {() => T} callback
 */
export function failingAs(kind, callback) {
  try {
    return callback();
  } catch (error) {
    const keepsKind = error instanceof Failure || error instanceof ReferenceError;
    throw keepsKind ? error : new Failure(kind, String(error));
  }
}
