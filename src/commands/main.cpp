// Parses the command line, and turns errors into exit codes.
#include <CLI/CLI.hpp>
#include <functional>

#include "commands/arguments.hpp"
#include "commands/help.hpp"
#include "platform/interrupt.hpp"
#include "support/error.hpp"

namespace serbench::cli {
namespace {

int dispatch(const std::vector<std::string>& argv) {
  CLI::App app("Benchmarks serialization libraries, and checks them against their specs.",
               "serbench");
  app.set_version_flag("--version", SERBENCH_VERSION);
  app.require_subcommand(0, 1);
  Arguments arguments;
  std::function<int()> action;
  const auto add_command = [&](const char* name, const char* help,
                               const std::function<int()>& handler) -> CLI::App& {
    return *app.add_subcommand(name, help)->callback([&action, handler] { action = handler; });
  };

  CLI::App& run = add_command("run", "Run the benchmarks and print the ranking", [&] {
    Destination& destination = arguments.run.destination;
    destination.directory =
        arguments.out || !destination.resume ? arguments.out : find_latest_run().string();
    RunSpec run_spec = make_stored_run_spec(arguments, *app.get_subcommand("run"));
    if (destination.resume && run_spec.arguments.empty()) {
      run_spec = load_run_spec(arguments).value_or(run_spec);
    }
    return run_command(run_spec, arguments.run, arguments.output);
  });
  add_run_options(run, arguments);
  add_report_options(run, arguments);

  CLI::App& compare = add_command("compare", "Fail if B is slower or larger than A", [&] {
    arguments.compare.directory = arguments.out;
    return compare_command(make_stored_run_spec(arguments, *app.get_subcommand("compare")),
                           arguments.compare, arguments.output);
  });
  add_compare_options(compare, arguments);

  CLI::App& report = add_command("report", "Print the ranking of stored runs", [&] {
    return report_command({arguments.run_directories.begin(), arguments.run_directories.end()},
                          arguments.report_filter, arguments.output);
  });
  report.add_option(
      "RUN", arguments.run_directories,
      "Run directories to merge (default: the latest); with --html, compliance reports too");
  report.add_option("--html", arguments.output.html, "Write the dashboard to this file")
      ->type_name("FILE");
  add_report_options(report, arguments);
  add_report_filters(report, arguments.report_filter);
  add_link_options(report, arguments.output);

  CLI::App& audit = add_command(
      "audit", "Check serializers for data loss and timing shortcuts",
      [&] { return audit_command(arguments.to_run_spec(), arguments.protocol, arguments.output); });
  add_row_filters(audit, arguments);
  add_data_options(audit, arguments);
  audit.add_flag("--protocol", arguments.protocol, "Test the runner protocol instead");
  add_json(audit, arguments);

  CLI::App& comply = add_command("comply", "Check libraries against their specs", [&] {
    return comply_command(arguments.to_run_spec(), arguments.comply, arguments.output);
  });
  add_comply_options(comply, arguments);

  CLI::App& infer = add_command("infer", "Print the type inferred from a data file",
                                [&] { return infer_command(arguments.infer, arguments.output); });
  add_infer_options(infer, arguments);

  CLI::App& list = add_command("list", "List serializers, types and formats", [&] {
    return list_command(arguments.to_run_spec(), arguments.output);
  });
  add_row_filters(list, arguments);
  add_json(list, arguments);

  add_command("doctor", "Check the installation and the machine's timing noise", doctor_command);

  std::string directory;
  add_command("new-runner", "Create a C++ runner from a template",
              [&] { return new_runner_command(directory); })
      .add_option("DIR", directory, "A new directory; its name becomes the serializer's")
      ->required();

  std::vector<std::string> words;
  CLI::App& complete = add_command("complete", "Print shell completions", [&] {
    for (const std::string& word : list_completions(app, words)) {
      print(word + "\n");
    }
    return kExitDone;
  });
  complete.group("")->add_option("WORDS", words);
  add_examples(app);

  try {
    app.parse(std::vector<std::string>(argv.rbegin(), argv.rend()));
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kExitDone : kExitBadInput;
  }
  if (!action) {
    fmt::print(stderr, "{}", app.help());
    return kExitBadInput;
  }
  return action();
}

int fail(int code, const char* message) {
  std::fprintf(stderr, "serbench: %s\n", message);
  return code;
}

}  // namespace
}  // namespace serbench::cli

int main(int argc, char** argv) {
  using namespace serbench;
  using namespace serbench::cli;
  try {
    catch_interrupts();
    return dispatch({argv + 1, argv + argc});
  } catch (const Interrupted&) {
    return fail(kExitInterrupted, "interrupted");
  } catch (const WriteError& error) {
    return fail(kExitCannotWrite, error.what());
  } catch (const std::exception& error) {
    return fail(kExitBadInput, error.what());
  }
}
