package serbench;

/**
 * One timed function of an adapter, with its inputs and the loop that times it.
 *
 * <p>The JVM's flags forbid inlining `call`. Every result therefore escapes, so that none can be
 * optimised away, and each operation is compiled alone, whichever others have shared the loop.
 */
abstract class Operation {
  /** Domain values or messages for a write, and payloads for a read. */
  Object[] inputs = {};

  /** The result of the last call. */
  Object result;

  abstract Object call(Object input) throws Exception;

  /** Returns the nanoseconds that `passes` passes over `window` take. */
  final long timeWindow(Object[] window, int passes) throws Exception {
    long start = System.nanoTime();
    for (; passes > 0; passes--) {
      result = runPass(window);
    }
    return System.nanoTime() - start;
  }

  private Object runPass(Object[] window) throws Exception {
    Object last = null;
    for (Object input : window) {
      last = call(input);
    }
    return last;
  }

  static Operation ofSerialize(Adapter adapter) {
    return new Operation() {
      @Override
      Object call(Object value) throws Exception {
        return adapter.serialize(value);
      }
    };
  }

  static Operation ofDeserialize(Adapter adapter) {
    return new Operation() {
      @Override
      Object call(Object payload) throws Exception {
        return adapter.deserialize((byte[]) payload);
      }
    };
  }

  static Operation ofWrite(MessageAdapter<Object> adapter) {
    return new Operation() {
      @Override
      Object call(Object message) throws Exception {
        return adapter.write(message);
      }
    };
  }

  static Operation ofRead(MessageAdapter<Object> adapter) {
    return new Operation() {
      @Override
      Object call(Object payload) throws Exception {
        return adapter.read((byte[]) payload);
      }
    };
  }
}
