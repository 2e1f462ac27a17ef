/** Whatever a library takes or returns. Generated code and the core check it, not the compiler. */
// biome-ignore lint/suspicious/noExplicitAny: the one name for values typed only at run time
export type Dynamic = any;

/** A value of the protocol. An integer is always a bigint here, and a float a number. */
export type Value =
  | null
  | boolean
  | bigint
  | number
  | string
  | Uint8Array
  | Value[]
  | Map<Value, Value>
  | { tag: string; content: Value };

// The lowered types of docs/templates.md.
export type EnumSymbol = { name: string; ident: string; number: number };

export interface Field {
  name: string;
  ident: string;
  camel: string;
  pascal: string;
  number: number;
  index: number;
  shape: "single" | "optional" | "list" | "map";
  omittable: boolean;
  /** Of what the shape holds. */
  kind: string;
  typeName: string;
  message?: Message;
  symbols?: EnumSymbol[];
  /** How protobuf writes it. A map has a `key`. */
  proto: { number: number; type: string; key: string };
  /** The largest magnitude in the pool, for a 64-bit integer; otherwise 0. */
  reach: bigint;
}

export interface Message {
  name: string;
  kind: "record" | "tuple" | "union" | "wrapper";
  fields: Field[];
  /** Its declaration, for a runner with `compiles_proto`. */
  proto: { full_name: string };
}

export interface Type {
  root: Message;
  /** The root and all that it uses. */
  messages: Message[];
}

/** A field of a message that is being made, as expressions. */
export interface Member {
  field: Field;
  /** Whether it is set. Only an optional field has this. */
  has?: string;
  value: string;
}

/** How values of a type are laid out in JavaScript. Each function takes and returns source text. */
export interface Form {
  /** Whether an optional field is set. */
  has(holder: string, field: Field, message: Message): string;
  get(holder: string, field: Field, message: Message): string;
  /** Statements that return a new message. */
  make(members: Member[], message: Message): string;
  /** A scalar or an enum of this form from the domain's, and the reverse. */
  into(leaf: string, field: Field): string;
  from(leaf: string, field: Field): string;
  /** Whether the message is laid out as in the domain, its leaves aside. */
  isPlain?(message: Message): boolean;
  /** Maps are instances of Map, not objects. */
  realMaps?: boolean;
}

export type Call = (input: Dynamic) => Dynamic;

/** A library, bound to one type. docs/languages/javascript.md says what is on the clock. */
export interface Adapter {
  serialize(message: Dynamic): Uint8Array;
  deserialize(input: Buffer): Dynamic;
  toMessage?: Call;
  toDomain?: Call;
  serializeDomain?(value: Dynamic): Uint8Array;
  deserializeDomain?(input: Buffer): Dynamic;
}

/** The first frame of docs/protocol.md. */
export interface Facts {
  version: string;
  claims?: string[];
  options?: string[];
  writer: string;
  reader: string;
  message?: "struct" | "DOM" | "generated" | "in-place";
  fields?: "named" | "positional";
  reuses_buffer?: boolean;
  reuses_result?: boolean;
  borrows_input?: boolean;
  validates_input?: boolean;
  exceptions?: { kind: string; reason: string }[];
}

/** What adapter.js exports as `rows`. */
export type Rows = Record<string, { facts: Facts; bind(type: Type): Adapter }>;

/** What untyped.js exports as `bind`. The domain of its adapter is Value. */
export type BindUntyped = (
  schema: { version: string; file: string; root: string; json: string },
  row: string,
) => Adapter | Promise<Adapter>;
