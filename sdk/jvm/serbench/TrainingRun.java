package serbench;

import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import serbench.Shape.Member;

/**
 * Writes and reads each type once at build time, so that the JVM can archive the classes that a
 * launch loads. The archive holds no compiled code and no profile. Errors are left to the launch.
 */
public final class TrainingRun {
  private TrainingRun() {}

  public static void trainRow(Schema schema, Library library, String row) {
    WireWriter.encode(library.facts(row).toMap());
    Server server = new Server(schema, library, row);
    for (String type : schema.getRootIds()) {
      try {
        byte[] instance = WireWriter.encode(makeExample(schema.getRoot(type)));
        send(server, Map.of("op", "bind", "type", type, "whole", false));
        send(server, Map.of("op", "load", "instances", List.of(instance)));
        for (String scope : List.of("library", "end-to-end")) {
          if (runOnce(server, scope + "/bytes/write") instanceof List<?> payloads) {
            String read = scope + "/bytes/read";
            send(server, Map.of("op", "load", "operation", read, "payloads", payloads));
            runOnce(server, read);
          }
        }
      } catch (LinkageError | StackOverflowError error) {
        System.err.println(type + ": " + error);
      }
    }
  }

  /** Returns the results, or null after an error. */
  private static Object runOnce(Server server, String operation) {
    Map<String, Object> request = new HashMap<>(Map.of("op", "run", "operation", operation));
    request.putAll(Map.of("order", List.of(0), "windows", List.of(0, 1, 1)));
    request.putAll(Map.of("results_from", 0, "overwrite", false));
    return send(server, request).get("results");
  }

  private static Map<?, ?> send(Server server, Map<String, Object> request) {
    return (Map<?, ?>) WireReader.decode(server.handleRequest(WireWriter.encode(request)));
  }

  private static Object makeExample(Shape shape) {
    return switch (shape.kind) {
      case BOOL -> true;
      case I32, I64, U64 -> 1;
      case F32, F64 -> 0.1;
      case STRING, ANY -> "text";
      case BYTES -> new byte[1];
      case ENUM -> shape.members[0].name();
      case LIST, ARRAY -> List.of(makeExample(shape.element));
      case MAP -> Map.of("1", makeExample(shape.element));
      case OPTIONAL, PRESENT -> makeExample(shape.element);
      case UNION, WRAPPER -> makeExample(shape.members[0].shape());
      case TUPLE -> Stream.of(shape.members).map(item -> makeExample(item.shape())).toList();
      case RECORD ->
          Stream.of(shape.members).collect(toMap(Member::name, item -> makeExample(item.shape())));
    };
  }
}
