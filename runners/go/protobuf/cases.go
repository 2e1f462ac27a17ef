package main

import (
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"serbench/sdk/go/serbench"
)

// bindCases runs compliance cases on a generated message. The core sends and expects each value as
// a binary message. Cases of the JSON mapping use protojson in place of the timed calls.
func bindCases(schema serbench.Map) serbench.Codec {
	root := conversions[schema.Get("root").(string)]
	parse := func(encoded []byte) proto.Message {
		message := root.newMessage()
		options := proto.UnmarshalOptions{AllowPartial: true, DiscardUnknown: true}
		return serbench.Must(message, options.Unmarshal(encoded, message))
	}
	encode := func(message any) []byte {
		options := proto.MarshalOptions{AllowPartial: true}
		return serbench.Must(options.Marshal(message.(proto.Message)))
	}
	root.toMessage = func(value any) any { return parse(value.([]byte)) }
	// Parsing again discards unknown fields, at every depth.
	root.toDomain = func(message any) any { return encode(parse(encode(message))) }
	codec := bind(root)
	if schema.Get("version") == "proto3-json" {
		codec.Serialize = func(message any) ([]byte, error) {
			return protojson.Marshal(message.(proto.Message))
		}
		codec.Deserialize = func(input []byte) (any, error) {
			message := root.newMessage()
			return message, protojson.Unmarshal(input, message)
		}
	}
	return codec
}
