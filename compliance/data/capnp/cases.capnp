# The structs of encoding.json and packed.json.
@0xd3a7c41e9b60f285;

enum CapnpTide {
  ebb @0;
  slack @1;
  flood @2;
}

struct CapnpWide {
  i64 @0 :Int64;
  u64 @1 :UInt64;
  f64 @2 :Float64;
  f32 @3 :Float32;
  tide @4 :CapnpTide;
}

struct CapnpItem {
  size @0 :Int16;
  label @1 :Text;
}

struct CapnpChoice {
  union {
    count @0 :UInt16;
    name @1 :Text;
  }
}

struct CapnpCase {
  number @0 :Int32;
  preset @1 :Int16 = 1000;
  flag @2 :Bool;
  lit @3 :Bool = true;
  text @4 :Text;
  blob @5 :Data;
  child @6 :CapnpCase;
  wide @7 :CapnpWide;
  bits @8 :List(Bool);
  shorts @9 :List(Int16);
  texts @10 :List(Text);
  items @11 :List(CapnpItem);
  choice @12 :CapnpChoice;
}
