// fxamacker/cbor, with modes made once and a reused buffer.
package main

import (
	"bytes"
	"math"

	"github.com/fxamacker/cbor/v2"

	"serbench/sdk/go/manual"
	"serbench/sdk/go/serbench"
)

var (
	encodeMode = serbench.Must(cbor.EncOptions{}.UserBufferEncMode())
	// The default limits would refuse types that serbench allows.
	decodeMode = serbench.Must(cbor.DecOptions{
		MaxNestedLevels:  2048,
		MaxArrayElements: math.MaxInt32,
		MaxMapPairs:      math.MaxInt32,
	}.DecMode())
)

var library = manual.Library[cbor.RawMessage]{
	Marshal:   encodeMode.Marshal,
	Unmarshal: decodeMode.Unmarshal,
	Class:     getClass,
}

func getClass(first byte) string {
	if first == 0xF4 || first == 0xF5 {
		return "bool"
	}
	return [...]string{"number", "number", "text", "text", "list", "map", "tag", "number"}[first>>5]
}

func bind(root serbench.Root) serbench.Codec {
	var buffer bytes.Buffer
	return serbench.Codec{
		Serialize: func(message any) ([]byte, error) {
			buffer.Reset()
			err := encodeMode.MarshalToBuffer(message, &buffer)
			return buffer.Bytes(), err
		},
		Deserialize: func(input []byte) (any, error) {
			message := root.New()
			return message, decodeMode.Unmarshal(input, message)
		},
	}
}

func main() {
	serbench.Serve(serbench.Row{
		Facts: serbench.Facts{
			Version:        serbench.ModuleVersion("github.com/fxamacker/cbor/v2"),
			Claims:         []string{"rfc7049", "rfc8949"},
			Options:        []string{"MaxNestedLevels, MaxArrayElements and MaxMapPairs raised"},
			Writer:         "UserBufferEncMode.MarshalToBuffer",
			Reader:         "DecMode.Unmarshal",
			ReusesBuffer:   true,
			ValidatesInput: true,
			Exceptions:     library.Reasons,
		},
		Typed:   bind,
		Untyped: bindUntyped,
	})
}
