// row.mjs ROW POOL_FILE: one library, called plainly under mitata.
import { readFileSync } from "node:fs";
import { bench, do_not_optimize, run } from "mitata";

const SCHEMA = `
  syntax = "proto3";
  message Meta { string region = 1; int32 version = 2; }
  message Item { string sku = 1; int32 qty = 2; int64 price_minor = 3; }
  message Document { string id = 1; int32 status = 2; Meta meta = 3; repeated Item items = 4; }`;

const LIBRARIES = {
  JSON() {
    const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
    return {
      write: (document) => Buffer.from(JSON.stringify(document)),
      read: (bytes) => JSON.parse(decoder.decode(bytes)),
    };
  },
  async msgpackr() {
    const { Packr, RESET_BUFFER_MODE } = await import("msgpackr");
    const packr = new Packr({ useRecords: false, int64AsType: "auto" });
    return {
      write: (document) => packr.pack(document, RESET_BUFFER_MODE),
      read: (bytes) => packr.unpack(bytes),
    };
  },
  async protobufjs() {
    const { default: protobuf } = await import("protobufjs");
    const Document = protobuf.parse(SCHEMA, { keepCase: true }).root.lookupType("Document");
    const writer = protobuf.Writer.create();
    return {
      write: (document) => Document.encode(document, writer.reset()).finish(true),
      read: (bytes) => Document.decode(bytes),
    };
  },
};

const [row, file] = process.argv.slice(2);
const { write, read } = await LIBRARIES[row]();
const documents = JSON.parse(readFileSync(file, "utf8")).map(({ id, status, meta, items }) => ({
  id,
  status,
  meta: { region: meta.region, version: meta.version },
  items: items.map(({ sku, qty, price_minor }) => ({ sku, qty, price_minor })),
}));
const payloads = documents.map((document) => Buffer.from(write(document)));

let next = 0;
const advance = () => {
  next = next + 1 === documents.length ? 0 : next + 1;
  return next;
};
bench("write", () => do_not_optimize(write(documents[advance()])));
bench("read", () => do_not_optimize(read(payloads[advance()])));

const { benchmarks } = await run({ format: "quiet", throw: true });
const [ser_ns, deser_ns] = benchmarks.map(({ runs }) => runs[0].stats.avg);
console.log(JSON.stringify({ ser_ns, deser_ns }));
