#include "results/run_description.hpp"

#include "results/json_binding.hpp"
#include "results/result_json.hpp"
#include "support/error.hpp"

namespace serbench {

void bind_keys(KeyBinder& keys, MachineDescription& machine) {
  keys.bind("cpu", machine.cpu, kRequired);
  keys.bind("cpu_family", machine.cpu_family, kRequired);
  keys.bind("cpu_model", machine.cpu_model, kRequired);
  keys.bind("cores", machine.core_count);
  keys.bind("virtual", machine.is_virtual);
  keys.bind("memory_bytes", machine.memory_bytes);
  keys.bind("system", machine.system);
}

void bind_keys(KeyBinder& keys, SamplingDescription& sampling) {
  keys.bind("windows", sampling.window_count);
  keys.bind("window_ns", sampling.window_ns);
  keys.bind("pass_ns", sampling.pass_ns);
  keys.bind("operation_ns", sampling.operation_ns);
  keys.bind("launch_per", sampling.launch_per);
  keys.bind("warm_up_ns", sampling.warm_up_ns);
  keys.bind("settle_ns", sampling.settle_ns);
}

void bind_keys(KeyBinder& keys, ToolchainDescription& toolchain) {
  keys.bind("compiler", toolchain.compiler);
  keys.bind("flags", toolchain.flags);
  keys.bind("environment", toolchain.environment);
  keys.bind("sampling", toolchain.sampling);
}

void bind_keys(KeyBinder& keys, CellDescription& cell) {
  bind_keys(keys, cell.key);
  keys.bind("data_set", cell.data_set, kRequired);
  keys.bind("type_hash", cell.type_hash, kRequired);
  keys.bind("description", cell.description);
  keys.bind("pool", cell.pool_size);
  keys.bind("ranked_alone", cell.is_ranked_alone);
  keys.bind("read_whole", cell.is_read_whole);
}

void bind_keys(KeyBinder& keys, RowDescription& row) {
  keys.bind("language", row.language, kRequired);
  keys.bind("serializer", row.serializer, kRequired);
  keys.bind("standard", row.standard, kRequired);
  keys.bind("baseline", row.is_baseline, kRequired);
  keys.bind("prebuilt", row.is_prebuilt, kRequired);
  keys.bind("facts", row.facts, kRequired);
  keys.bind("runner", row.runner);
  keys.bind("library", row.library);
  keys.bind("url", row.url);
  keys.bind("encoding", row.encoding);
  keys.bind("source", row.source);
  keys.bind("flags", row.flags);
  keys.bind("programs", row.programs, kSparse);
  keys.bind("source_hashes", row.source_hashes, kSparse);
}

void bind_keys(KeyBinder& keys, ShardDescription& shard) {
  keys.bind_count("index", shard.index, kRequired);
  keys.bind_count("count", shard.count, kRequired);
  keys.bind("of", shard.unsharded_hash, kRequired);
}

// A DataOption is stored as [name, value], with true as the value of a flag.
void to_json(Json& json, const DataOption& option) {
  json = Json::array({option.name, option.value ? Json(*option.value) : Json(true)});
}

void decode_value(const Json& json, DataOption& option) {
  if (!json.is_array() || json.size() != 2) {
    reject_value(json, "an array of a name and a value");
  }
  decode_value(json.front(), option.name);
  if (!json.back().is_boolean()) {
    decode_value(json.back(), option.value);
  }
}

void bind_keys(KeyBinder& keys, UserDataDescription& data) {
  keys.bind("file", data.file);
  keys.bind("options", data.options);
  keys.bind("summary", data.summary);
  keys.bind("findings", data.findings);
  keys.bind("notes", data.notes);
  keys.bind("schema", data.schema);
}

void bind_keys(KeyBinder& keys, CommandDescription& command) {
  keys.bind("arguments", command.arguments);
  keys.bind("withheld_options", command.withheld_options);
  keys.bind("types", command.types);
  keys.bind("settings", command.settings);
  keys.bind("runners", command.runner_directories);
  keys.bind("config", command.config_file);
}

void bind_keys(KeyBinder& keys, RunDescription& run) {
  std::uint64_t format_version = kRunFormatVersion;
  keys.bind("format_version", format_version, kRequired);
  if (format_version != kRunFormatVersion) {
    throw KeyError(fmt::format("the run has format version {}, and this serbench reads version {}",
                               format_version, kRunFormatVersion));
  }
  keys.bind("serbench", run.serbench_version);
  keys.bind("started", run.start_time);
  keys.bind("seed", run.seed, kRequired);
  keys.bind("mode", run.mode, kRequired);
  keys.bind_count("repetitions", run.repetition_count, kOptional);
  keys.bind("io", run.io_mode, kRequired);
  keys.bind("interleaved", run.interleaving_id, kSparse);
  keys.bind("file_system", run.file_system, kSparse);
  keys.bind("given", run.command);
  keys.bind("machine", run.machine, kRequired);
  keys.bind("sampling", run.sampling);
  keys.bind("shard", run.shard);
  keys.bind("data", run.user_data);
  keys.bind("cells", run.cells, kRequired);
  keys.bind("rows", run.rows, kRequired);
  keys.bind("toolchains", run.toolchains);
  keys.bind("sources", run.sources);
}

std::string MachineDescription::format_cpu() const {
  return fmt::format("{} (family {}, model {})", cpu, cpu_family, cpu_model);
}

Json encode_description(RunDescription description) { return encode_value(description); }

Json encode_row(RowDescription row) { return encode_value(row); }

RunDescription decode_description(const Json& json, const fs::path& file) {
  RunDescription run;
  try {
    decode_value(json, run);
    require_max_depth(json);
  } catch (const KeyError& error) {
    throw InputError("{}:{}: {}", file.string(), find_line_number(read_file(file), error.path),
                     error.format_with_path());
  }
  // Migration: "default" means that the run timed the opt-in streams without being given --io.
  if (run.io_mode == "default") {
    run.io_mode = "opt-in";
    if (run.command.arguments) {
      run.command.arguments->emplace_back("--io=opt-in");
    }
  }
  return run;
}

}  // namespace serbench
