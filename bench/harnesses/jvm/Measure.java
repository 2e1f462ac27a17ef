package harness;

import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Version;

/** Runs the benchmarks, and prints their scores as JSON. Any arguments are JMH's own. */
public final class Measure {
  // JMH's defaults, 5 forks of 5 and 5 iterations of 10 s, would take 50 minutes.
  private static final String SHORTENED = "-f 2 -wi 3 -w 1s -i 3 -r 1s";

  private Measure() {}

  public static void main(String[] arguments) throws RunnerException, CommandLineOptionException {
    String[] settings = arguments.length > 0 ? arguments : SHORTENED.split(" ");
    Options options =
        new OptionsBuilder()
            .parent(new CommandLineOptions(settings))
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .shouldFailOnError(true)
            .build();
    var progress = OutputFormatFactory.createFormatInstance(System.err, VerboseMode.NORMAL);
    Map<String, StringJoiner> rows = new TreeMap<>();
    for (RunResult result : new Runner(options, progress).run()) {
      String key = result.getParams().getBenchmark().endsWith(".write") ? "ser_ns" : "deser_ns";
      rows.computeIfAbsent(result.getParams().getParam("row"), row -> new StringJoiner(", "))
          .add("\"" + key + "\": " + result.getPrimaryResult().getScore());
    }
    StringJoiner scores = new StringJoiner(", ");
    rows.forEach((row, times) -> scores.add("\"" + row + "\": {" + times + "}"));
    System.out.printf(
        "{\"harness\": \"JMH %s\", \"settings\": \"%s\", \"rows\": {%s}}%n",
        Version.getPlainVersion(), String.join(" ", settings), scores);
  }
}
