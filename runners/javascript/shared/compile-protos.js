// The build step that compiles the .proto files to descriptors.binpb, with Buf's compiler.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { listProtoFiles } from "./protobuf.js";

const BUF = "node_modules/@bufbuild/buf-linux-x64/bin/buf";

const { directory, files } = listProtoFiles();
const output = ["--as-file-descriptor-set", "--exclude-source-info", "-o", "descriptors.binpb"];
const paths = files.map((file) => `--path=${directory}/${file}`);
execFileSync(BUF, ["build", directory, ...output, ...paths], {
  env: { BUF_CACHE_DIR: resolve("buf-cache") },
  stdio: "inherit",
});
