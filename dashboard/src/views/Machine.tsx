import type { VNode } from "preact";
import { Card, Terms } from "../components/layout.tsx";
import type { Run } from "../data/schema.ts";
import { index, removeDuplicates } from "../data/store.ts";
import { formatCount, formatDate, formatNumber, formatSize, getLanguageName } from "../format.ts";

function describeLaunches({ sampling }: Run["toolchains"][string]): string {
  const unit = sampling?.launch_per?.replace("_", " ");
  return unit
    ? `Shared launches: one warmed-up process measures several repetitions of a ${unit}.`
    : "Each repetition is a fresh process.";
}

function Toolchain({ toolchain }: { toolchain: Run["toolchains"][string] }) {
  const environment = Object.entries(toolchain.environment ?? {});
  return (
    <>
      {toolchain.compiler}
      <code class="line">{toolchain.flags}</code>
      {environment.map(([name, value]) => (
        <code key={name} class="line">
          {name}={value}
        </code>
      ))}
      <div>{describeLaunches(toolchain)}</div>
    </>
  );
}

function UserData({ data }: { data: NonNullable<Run["data"]> }) {
  return (
    <>
      <h3>{data.file}</h3>
      <ul>
        {data.findings.map((finding) => (
          <li key={finding}>{finding}</li>
        ))}
      </ul>
      <pre class="source">
        <code>{data.schema}</code>
      </pre>
    </>
  );
}

function RunCard({ run }: { run: Run }) {
  const { cpu, cores, virtual, memory_bytes, system } = run.machine;
  const types = [...Map.groupBy(run.cells, (cell) => `${cell.data_set} / ${cell.type}`)];
  return (
    <Card title={`Run ${run.name}`}>
      <Terms
        terms={[
          ["Date", formatDate(run.started)],
          ["Mode", `${run.mode}: ${run.repetitions} repetitions of each row, the first a warm-up`],
          ["Seed", String(run.seed)],
          [
            "Machine",
            `${cpu}, ${formatCount(cores, "core")}${virtual ? ", virtual" : ""}, ${formatSize(memory_bytes)}`,
          ],
          ["System", system],
          ["File system", run.file_system],
          ...Object.entries(run.toolchains).map(([id, toolchain]): [string, VNode] => [
            getLanguageName(id),
            <Toolchain key={id} toolchain={toolchain} />,
          ]),
          ["serbench", run.serbench],
        ]}
      />
      <h3>Data types</h3>
      <Terms
        terms={types.map(([name, cells]) => [
          name,
          `${cells[0]?.description} N = ${removeDuplicates(cells.map((cell) => formatNumber(cell.n))).join(", ")}.`,
        ])}
      />
      {run.data && <UserData data={run.data} />}
    </Card>
  );
}

export function Machine() {
  const runs = index.run_groups.flatMap((runGroup) => runGroup.runs);
  const unique = new Map(runs.map((run) => [`${run.name} ${run.started}`, run]));
  const checked = removeDuplicates(index.compliance.rows.map((row) => row.created));
  return (
    <>
      {[...unique].map(([key, run]) => (
        <RunCard key={key} run={run} />
      ))}
      {checked.length > 0 && (
        <Card title="Compliance reports">
          <Terms terms={[["Created", checked.join(", ")]]} />
        </Card>
      )}
    </>
  );
}
