// Protocol Buffers, with protoc-gen-go's messages and a reused buffer.
package main

import (
	"google.golang.org/protobuf/proto"

	"serbench/sdk/go/serbench"
)

// A conversion is between a domain struct and its message. Generated code adds one for each root.
type conversion struct {
	newMessage          func() proto.Message
	toMessage, toDomain func(any) any
}

var conversions = map[string]conversion{}

func bind(root conversion) serbench.Codec {
	var buffer []byte
	return serbench.Codec{
		ToMessage: root.toMessage,
		Serialize: func(message any) (_ []byte, err error) {
			buffer, err = proto.MarshalOptions{}.MarshalAppend(buffer[:0], message.(proto.Message))
			return buffer, err
		},
		Deserialize: func(input []byte) (any, error) {
			message := root.newMessage()
			return message, proto.Unmarshal(input, message)
		},
		ToDomain: root.toDomain,
	}
}

func main() {
	serbench.Serve(serbench.Row{
		Facts: serbench.Facts{
			Version:        serbench.ModuleVersion("google.golang.org/protobuf"),
			Claims:         []string{"proto2", "proto3", "proto3-json"},
			Writer:         "MarshalOptions.MarshalAppend",
			Reader:         "proto.Unmarshal",
			Generated:      true,
			Positional:     true,
			ReusesBuffer:   true,
			ValidatesInput: true,
		},
		Typed:   func(root serbench.Root) serbench.Codec { return bind(conversions[root.Name]) },
		Untyped: bindCases,
	})
}
