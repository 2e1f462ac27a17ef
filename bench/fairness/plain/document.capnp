@0xc4f1d2a97be35a61;

using Cxx = import "/capnp/c++.capnp";
$Cxx.namespace("cp");

struct Meta {
  region @0 :Text;
  version @1 :Int32;
}

struct Item {
  sku @0 :Text;
  qty @1 :Int32;
  priceMinor @2 :Int64;
}

struct Document {
  id @0 :Text;
  status @1 :Int32;
  meta @2 :Meta;
  items @3 :List(Item);
}
