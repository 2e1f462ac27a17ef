import type { RootContent } from "hast";
import cpp from "highlight.js/lib/languages/cpp";
import { createLowlight } from "lowlight";
import type { ComponentChildren } from "preact";
import { Select } from "../../components/controls.tsx";
import { Card } from "../../components/layout.tsx";
import type { Row } from "../../data/schema.ts";
import { loadPart } from "../../data/store.ts";
import { useRoute } from "../../route.ts";

const highlighter = createLowlight({ cpp });

function renderNode(node: RootContent): ComponentChildren {
  if (node.type === "element") {
    return (
      <span class={[node.properties.className].flat().join(" ")}>
        {node.children.map(renderNode)}
      </span>
    );
  }
  return node.type === "text" && node.value;
}

export function SourceCard({ row }: { row: Row }) {
  const route = useRoute();
  const files = loadPart(row.source_part);
  const names = Object.keys(files);
  const name = [
    route.get("file"),
    names.find((each) => each.startsWith("adapter.")),
    names[0],
  ].find((each) => each && names.includes(each));
  if (name === undefined) {
    return null;
  }
  const text = files[name] ?? "";
  const options = names.map((value) => ({ value, label: value }));
  return (
    <Card
      title="The code that was timed"
      about="The runner's source as it was at the time of the run. It may hold other rows too."
      aside={
        <Select
          label="File"
          value={name}
          options={options}
          onChange={(file) => route.set({ file })}
        />
      }
    >
      <pre class="source">
        <code>
          {/\.[ch](pp)?$/.test(name)
            ? highlighter.highlight("cpp", text).children.map(renderNode)
            : text}
        </code>
      </pre>
    </Card>
  );
}
