// Each language's own terms for what the runners declare in the terms of the protocol.

interface Terms {
  /** Where the end-to-end scope starts and ends. */
  domain: string;
  /** The `struct` and `DOM` message kinds. */
  struct: string;
  DOM: string;
}

const STRUCT_TERMS: Terms = {
  domain: "structs",
  struct: "your own structs",
  DOM: "its own tree of values",
};

const CLASS_TERMS: Terms = {
  domain: "objects",
  struct: "objects of your own classes",
  DOM: "its own tree or generic records",
};

const TERMS = new Map<string, Terms>([
  ["c", STRUCT_TERMS],
  ["cpp", STRUCT_TERMS],
  ["go", STRUCT_TERMS],
  ["rust", STRUCT_TERMS],
  ["java", CLASS_TERMS],
  ["kotlin", CLASS_TERMS],
  [
    "javascript",
    {
      domain: "plain objects and arrays",
      struct: "plain objects and arrays",
      DOM: "its own tree of values",
    },
  ],
  [
    "python",
    {
      domain: "dicts and lists",
      struct: "instances of typed classes",
      DOM: "untyped containers, such as dicts and lists",
    },
  ],
]);

/** Neutral terms for any other language id, and for "all". */
export function getTerms(language: string): Terms {
  return TERMS.get(language) ?? CLASS_TERMS;
}
