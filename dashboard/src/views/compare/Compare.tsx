import { useRoute } from "../../route.ts";
import { AcrossTypes } from "./AcrossTypes.tsx";
import { TwoRuns } from "./TwoRuns.tsx";

export function Compare() {
  const route = useRoute();
  const ofRuns = route.path[1] === "runs";
  return (
    <>
      <nav class="subtabs" aria-label="What to compare">
        <a href={route.to(["compare"])} aria-current={ofRuns ? undefined : "page"}>
          Rows across types
        </a>
        <a href={route.to(["compare", "runs"])} aria-current={ofRuns ? "page" : undefined}>
          Two runs
        </a>
      </nav>
      {ofRuns ? <TwoRuns /> : <AcrossTypes />}
    </>
  );
}
