// vmihailenco/msgpack, with a reused Encoder, Decoder and buffer.
package main

import (
	"bytes"
	"errors"

	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"

	"serbench/sdk/go/manual"
	"serbench/sdk/go/serbench"
)

var library = manual.Library[msgpack.RawMessage]{
	Marshal:   marshal,
	Unmarshal: msgpack.Unmarshal,
	Class:     getClass,
}

// msgpack.Marshal, with the row's option.
func marshal(value any) ([]byte, error) {
	var buffer bytes.Buffer
	encoder := msgpack.GetEncoder()
	defer msgpack.PutEncoder(encoder)
	encoder.Reset(&buffer)
	encoder.UseCompactInts(true)
	err := encoder.Encode(value)
	return buffer.Bytes(), err
}

func getClass(first byte) string {
	switch {
	case first == msgpcode.True || first == msgpcode.False:
		return "bool"
	case msgpcode.IsString(first) || msgpcode.IsBin(first):
		return "text"
	case msgpcode.IsFixedArray(first) || first == msgpcode.Array16 || first == msgpcode.Array32:
		return "list"
	case msgpcode.IsFixedMap(first) || first == msgpcode.Map16 || first == msgpcode.Map32:
		return "map"
	}
	return "number"
}

var errTrailingInput = errors.New("expected the end of the input after the value")

func bind(root serbench.Root) serbench.Codec {
	var buffer bytes.Buffer
	encoder := msgpack.NewEncoder(&buffer)
	encoder.UseCompactInts(true)
	// The decoder keeps no input of its own, since a bytes.Reader needs no buffering.
	var source bytes.Reader
	decoder := msgpack.NewDecoder(&source)
	return serbench.Codec{
		Serialize: func(message any) ([]byte, error) {
			buffer.Reset()
			err := encoder.Encode(message)
			return buffer.Bytes(), err
		},
		Deserialize: func(input []byte) (any, error) {
			source.Reset(input)
			message := root.New()
			err := decoder.Decode(message)
			if err == nil && source.Len() > 0 {
				err = errTrailingInput
			}
			return message, err
		},
	}
}

func main() {
	serbench.Serve(serbench.Row{
		Facts: serbench.Facts{
			Version:        serbench.ModuleVersion("github.com/vmihailenco/msgpack/v5"),
			Claims:         []string{"2013", "2017"},
			Options:        []string{"UseCompactInts"},
			Writer:         "Encoder.Encode",
			Reader:         "Decoder.Decode",
			ReusesBuffer:   true,
			ValidatesInput: true,
			Exceptions:     library.Reasons,
		},
		Typed:   bind,
		Untyped: bindUntyped,
	})
}
