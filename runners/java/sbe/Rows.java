package runner;

import java.io.File;
import java.util.List;
import serbench.Adapter;
import serbench.Facts;
import serbench.Library;

/** SBE, with the codecs that sbe-tool generates: filling and reading flyweights is timed. */
final class Rows implements Library {
  @Override
  public Facts facts(String row) {
    Facts facts = new Facts();
    facts.version = getGeneratorVersion();
    facts.claims = List.of("1.0");
    facts.options = List.of("32-bit counts and lengths", "a nested record is a group of one");
    facts.writer = "wrapAndApplyHeader, then every setter";
    facts.reader = "wrapAndApplyHeader, then every getter, with bounds checks";
    facts.message = "in-place";
    facts.positional = true;
    facts.reusesBuffer = true;
    facts.except(
        "layout-conversion", "rows go into flyweights, and come back from them, on the clock");
    return facts;
  }

  @Override
  public Adapter bind(Binding binding) {
    return Codecs.makeAdapter(binding);
  }

  // Past the buffer's end, an unknown enum value, and another message's template id.
  @Override
  public boolean refuses(Exception thrown) {
    return thrown instanceof IndexOutOfBoundsException
        || thrown instanceof IllegalArgumentException
        || thrown instanceof IllegalStateException;
  }

  // The codecs need only Agrona, so the generator is not on the class path.
  private static String getGeneratorVersion() {
    for (String jar : new File("tools/jars/sbe-tool").list()) {
      if (jar.startsWith("sbe-tool")) {
        return Facts.versionOf(jar);
      }
    }
    throw new IllegalStateException("expected an sbe-tool jar in tools/jars/sbe-tool, found none");
  }
}
