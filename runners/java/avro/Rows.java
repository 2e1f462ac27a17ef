package runner;

import java.io.File;
import java.io.IOException;
import java.util.List;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.DatumReader;
import org.apache.avro.io.DatumWriter;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;
import serbench.Adapter;
import serbench.Bytes;
import serbench.Facts;
import serbench.Library;
import serbench.MessageAdapter;
import serbench.Shape;

/** Avro's generic records, with its fast reader. Encoder, decoder and result are reused. */
final class Rows implements Library {
  @Override
  public Facts facts(String row) {
    Facts facts = new Facts();
    facts.version = Schema.class.getPackage().getImplementationVersion();
    facts.claims = List.of("1.12");
    facts.options = List.of("FastReaderBuilder");
    facts.writer = "GenericDatumWriter.write";
    facts.reader = "DatumReader.read, which leaves text as Utf8";
    facts.message = "DOM";
    facts.positional = true;
    facts.reusesBuffer = true;
    facts.reusesResult = true;
    return facts;
  }

  @Override
  public Adapter bind(Binding binding) throws IOException {
    Shape shape = binding.shape();
    if (shape.kind == Shape.Kind.ANY) {
      return new Avro(shape, new Schema.Parser().parse((String) binding.schema().get("json")));
    }
    Schema all = new Schema.Parser().parse(new File("schema.avsc"));
    return new Avro(shape, all.getTypes().get(all.getIndexNamed(shape.type.getSimpleName())));
  }

  // An invalid index or length causes one of the JVM's own exceptions.
  @Override
  public boolean refuses(Exception thrown) {
    return thrown instanceof AvroRuntimeException
        || thrown instanceof IOException
        || thrown instanceof IndexOutOfBoundsException
        || thrown instanceof UnsupportedOperationException;
  }

  private static final class Avro implements MessageAdapter<Object> {
    private final Shape shape;
    private final Schema schema;
    private final DatumWriter<Object> writer;
    private final DatumReader<Object> reader;
    private final Bytes output = new Bytes();
    private final BinaryEncoder encoder = EncoderFactory.get().binaryEncoder(output, null);
    private BinaryDecoder decoder;
    private Object result;

    Avro(Shape shape, Schema schema) throws IOException {
      this.shape = shape;
      this.schema = schema;
      writer = new GenericDatumWriter<>(schema);
      reader = GenericData.get().getFastReaderBuilder().createDatumReader(schema);
    }

    @Override
    public Bytes write(Object datum) throws IOException {
      output.clear();
      writer.write(datum, encoder);
      encoder.flush();
      return output;
    }

    @Override
    public Object read(byte[] input) throws IOException {
      decoder = DecoderFactory.get().binaryDecoder(input, decoder);
      result = reader.read(result, decoder);
      return result;
    }

    @Override
    public Object toMessage(Object value) {
      return Convert.toDatum(shape, schema, value);
    }

    @Override
    public Object toDomain(Object datum) {
      return Convert.toDomain(shape, datum);
    }
  }
}
