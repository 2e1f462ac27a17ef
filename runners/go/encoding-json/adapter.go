// encoding/json, with an Encoder on a reused buffer.
package main

import (
	"bytes"
	"encoding/json"

	"serbench/sdk/go/jsonvalue"
	"serbench/sdk/go/manual"
	"serbench/sdk/go/serbench"
)

var library = manual.Library[json.RawMessage]{
	Marshal:   json.Marshal,
	Unmarshal: json.Unmarshal,
	Class:     manual.JSONClass,
}

func bind(root serbench.Root) serbench.Codec {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	return serbench.Codec{
		Serialize: func(message any) ([]byte, error) {
			buffer.Reset()
			if err := encoder.Encode(message); err != nil {
				return nil, err
			}
			// Without the newline that separates the values of a stream.
			return buffer.Bytes()[:buffer.Len()-1], nil
		},
		Deserialize: func(input []byte) (any, error) {
			message := root.New()
			return message, json.Unmarshal(input, message)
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
			Version:        serbench.GoVersion(),
			Claims:         []string{"rfc7159"},
			Options:        []string{"SetEscapeHTML(false)"},
			Writer:         "Encoder.Encode",
			Reader:         "json.Unmarshal",
			ReusesBuffer:   true,
			ValidatesInput: true,
			Exceptions:     library.Reasons,
		},
		Typed: bind,
		Untyped: func(serbench.Map) serbench.Codec {
			return jsonvalue.Codec(bind(serbench.AnyRoot), decodeWithNumbers)
		},
	})
}
