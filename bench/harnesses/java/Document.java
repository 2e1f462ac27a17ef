package harness;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** The type `document`, as one would declare it by hand. */
public final class Document {
  public String id;
  public int status;
  public Meta meta;
  public List<Item> items;

  public static final class Meta {
    public String region;
    public int version;
  }

  public static final class Item {
    public String sku;
    public int qty;

    @JsonProperty("price_minor")
    public long priceMinor;
  }

  static Document[] load() throws IOException {
    return new JsonMapper().readValue(Pool.text(), Document[].class);
  }
}
