// goccy/go-json, which like sonic neither escapes HTML nor sorts keys, and reads without a copy.
package main

import (
	"bytes"

	"github.com/goccy/go-json"

	"serbench/sdk/go/jsonvalue"
	"serbench/sdk/go/manual"
	"serbench/sdk/go/serbench"
)

var (
	encodeOptions = []json.EncodeOptionFunc{
		json.DisableHTMLEscape(),
		json.UnorderedMap(),
		json.OptimizeFieldOrder(),
	}
	decodeOptions = []json.DecodeOptionFunc{json.DecodeNoCopyString()}
)

var library = manual.Library[json.RawMessage]{
	Marshal: func(value any) ([]byte, error) {
		return json.MarshalWithOption(value, encodeOptions...)
	},
	Unmarshal: json.Unmarshal,
	Class:     manual.JSONClass,
}

func bind(root serbench.Root) serbench.Codec {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	return serbench.Codec{
		Serialize: func(message any) ([]byte, error) {
			buffer.Reset()
			err := encoder.EncodeWithOption(message, encodeOptions...)
			return bytes.TrimSuffix(buffer.Bytes(), []byte("\n")), err
		},
		Deserialize: func(input []byte) (any, error) {
			message := root.New()
			return message, json.UnmarshalWithOption(input, message, decodeOptions...)
		},
	}
}

func decodeWithNumbers(input []byte, out any) error {
	decoder := json.NewDecoder(bytes.NewReader(input))
	decoder.UseNumber()
	return decoder.Decode(out)
}

func main() {
	serbench.Serve(serbench.Row{
		Facts: serbench.Facts{
			Version: serbench.ModuleVersion("github.com/goccy/go-json"),
			// By way of encoding/json, with which it claims to be compatible.
			Claims: []string{"rfc7159"},
			Options: []string{"DisableHTMLEscape", "UnorderedMap", "OptimizeFieldOrder",
				"DecodeNoCopyString"},
			Writer:         "Encoder.EncodeWithOption",
			Reader:         "json.UnmarshalWithOption",
			ReusesBuffer:   true,
			BorrowsInput:   true,
			ValidatesInput: true,
			Exceptions:     library.Reasons,
		},
		Typed: bind,
		Untyped: func(serbench.Map) serbench.Codec {
			return jsonvalue.Codec(bind(serbench.AnyRoot), decodeWithNumbers)
		},
	})
}
