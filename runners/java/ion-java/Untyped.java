package runner;

import com.amazon.ion.Decimal;
import com.amazon.ion.IonReader;
import com.amazon.ion.IonType;
import com.amazon.ion.IonWriter;
import com.amazon.ion.SymbolToken;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import serbench.Failure;
import serbench.Tagged;

/** Writes plain values, and reads any Ion value in the notation of the compliance cases. */
final class Untyped {
  private static final String TRAILING_ZEROS = "(?:(\\.\\d*[1-9])|\\.)0+(?!\\d)";

  private Untyped() {}

  static void write(Object value, IonWriter out) throws IOException {
    switch (value) {
      case null -> out.writeNull();
      case Boolean flag -> out.writeBool(flag);
      case Long number -> out.writeInt(number);
      case BigInteger number -> out.writeInt(number);
      case Double number -> out.writeFloat(number);
      case String text -> out.writeString(text);
      case byte[] bytes -> out.writeBlob(bytes);
      case List<?> items -> {
        out.stepIn(IonType.LIST);
        for (Object item : items) {
          write(item, out);
        }
        out.stepOut();
      }
      default -> {
        out.stepIn(IonType.STRUCT);
        for (Map.Entry<?, ?> member : ((Map<?, ?>) value).entrySet()) {
          if (!(member.getKey() instanceof String name)) {
            throw Failure.unsupported("expected a string as field name, got " + member.getKey());
          }
          out.setFieldName(name);
          write(member.getValue(), out);
        }
        out.stepOut();
      }
    }
  }

  static List<Object> readAll(IonReader in) {
    List<Object> values = new ArrayList<>();
    while (in.next() != null) {
      values.add(read(in));
    }
    return values;
  }

  private static Object read(IonReader in) {
    List<String> annotations =
        Arrays.stream(in.getTypeAnnotationSymbols()).map(SymbolToken::getText).toList();
    Object value = in.isNullValue() ? null : readUnannotated(in);
    return annotations.isEmpty()
        ? value
        : new Tagged("annotated", Arrays.asList(annotations, value));
  }

  private static Object readUnannotated(IonReader in) {
    return switch (in.getType()) {
      case BOOL -> in.booleanValue();
      case INT -> in.bigIntegerValue();
      case FLOAT -> in.doubleValue();
      case DECIMAL -> {
        Decimal decimal = in.decimalValue();
        yield decimal.isNegativeZero() ? new Tagged("decimal", decimal.toPlainString()) : decimal;
      }
      case TIMESTAMP ->
          new Tagged("datetime", in.timestampValue().toString().replaceFirst(TRAILING_ZEROS, "$1"));
      case SYMBOL -> new Tagged("symbol", in.symbolValue().getText());
      case STRING -> in.stringValue();
      case BLOB, CLOB -> in.newBytes();
      case SEXP -> new Tagged("sexp", readItems(in));
      case LIST -> readItems(in);
      default -> readMembers(in);
    };
  }

  private static List<Object> readItems(IonReader in) {
    in.stepIn();
    List<Object> items = readAll(in);
    in.stepOut();
    return items;
  }

  private static Map<Object, Object> readMembers(IonReader in) {
    Map<Object, Object> members = new LinkedHashMap<>();
    in.stepIn();
    while (in.next() != null) {
      members.put(in.getFieldNameSymbol().getText(), read(in));
    }
    in.stepOut();
    return members;
  }
}
