package harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Returns its items in round-robin order. */
public final class Pool<T> {
  private final T[] items;
  private int next;

  public Pool(T[] items) {
    this.items = items;
  }

  /** The JSON list of instances. */
  public static String text() throws IOException {
    return Files.readString(Path.of(System.getProperty("pool")));
  }

  public T next() {
    next = next + 1 == items.length ? 0 : next + 1;
    return items[next];
  }
}
