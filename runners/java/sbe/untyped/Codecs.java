package runner;

import compliance.MessageHeaderDecoder;
import compliance.MessageHeaderEncoder;
import compliance.SbeFixedDecoder;
import compliance.SbeFixedEncoder;
import compliance.SbeVoyageDecoder;
import compliance.SbeVoyageEncoder;
import compliance.Tide;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import serbench.Adapter;
import serbench.Failure;
import serbench.Library.Binding;
import serbench.Values;

/**
 * The two messages of the compliance cases. The codecs have no reflection, so each is converted
 * here.
 */
final class Codecs {
  private Codecs() {}

  static Adapter makeAdapter(Binding binding) {
    return switch (String.valueOf(binding.schema().get("root"))) {
      case "SbeFixed" -> new Fixed();
      case "SbeVoyage" -> new Voyage();
      default ->
          throw Failure.unsupported("codecs are generated only for the messages of cases.xml");
    };
  }

  private static Object getMember(Object record, String name) {
    return ((Map<?, ?>) record).get(name);
  }

  private static Number getNumber(Object record, String name) {
    return (Number) getMember(record, name);
  }

  private static final class Fixed extends Sbe {
    @Override
    int put(Object value) {
      Number draught = getNumber(value, "draught");
      return new SbeFixedEncoder()
          .wrapAndApplyHeader(target, 0, new MessageHeaderEncoder())
          .i8(getNumber(value, "i8").byteValue())
          .i64(getNumber(value, "i64").longValue())
          .u64(getNumber(value, "u64").longValue())
          .f64(getNumber(value, "f64").doubleValue())
          .code((String) getMember(value, "code"))
          .tide(Tide.get(getNumber(value, "tide").shortValue()))
          .draught(draught == null ? SbeFixedEncoder.draughtNullValue() : draught.shortValue())
          .limit();
    }

    @Override
    Object get() {
      var in = new SbeFixedDecoder().wrapAndApplyHeader(source, 0, new MessageHeaderDecoder());
      Map<String, Object> value = new LinkedHashMap<>();
      value.put("i8", in.i8());
      value.put("i64", in.i64());
      value.put("u64", Values.unsigned(in.u64()));
      value.put("f64", in.f64());
      value.put("code", in.code());
      value.put("tide", in.tide().value());
      value.put(
          "draught", in.draught() == SbeFixedDecoder.draughtNullValue() ? null : in.draught());
      return value;
    }
  }

  private static final class Voyage extends Sbe {
    @Override
    int put(Object value) {
      var out = new SbeVoyageEncoder().wrapAndApplyHeader(target, 0, new MessageHeaderEncoder());
      List<?> legs = (List<?>) getMember(value, "legs");
      var leg = out.number(getNumber(value, "number").intValue()).legsCount(legs.size());
      for (Object legValue : legs) {
        List<?> stops = (List<?>) getMember(legValue, "stops");
        var stop =
            leg.next().miles(getNumber(legValue, "miles").intValue()).stopsCount(stops.size());
        for (Object stopValue : stops) {
          stop.next().hours(getNumber(stopValue, "hours").byteValue());
        }
      }
      return out.note((String) getMember(value, "note")).limit();
    }

    @Override
    Object get() {
      var in = new SbeVoyageDecoder().wrapAndApplyHeader(source, 0, new MessageHeaderDecoder());
      List<Object> legs = new ArrayList<>();
      for (var leg : in.legs()) {
        List<Object> stops = new ArrayList<>();
        for (var stop : leg.stops()) {
          stops.add(Map.of("hours", stop.hours()));
        }
        legs.add(Map.of("miles", leg.miles(), "stops", stops));
      }
      return Map.of("number", in.number(), "legs", legs, "note", in.note());
    }
  }
}
