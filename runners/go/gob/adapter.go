// encoding/gob. A gob stream defines each type once, so its later values cannot be read alone.
// Every payload is therefore a stream of its own, with a new Encoder and a new Decoder.
package main

import (
	"bytes"
	"encoding/gob"

	"serbench/sdk/go/serbench"
)

func bind(root serbench.Root) serbench.Codec {
	var buffer bytes.Buffer
	var source bytes.Reader
	return serbench.Codec{
		Serialize: func(message any) ([]byte, error) {
			buffer.Reset()
			err := gob.NewEncoder(&buffer).Encode(message)
			return buffer.Bytes(), err
		},
		Deserialize: func(input []byte) (any, error) {
			source.Reset(input)
			message := root.New()
			return message, gob.NewDecoder(&source).Decode(message)
		},
	}
}

func main() {
	serbench.Serve(serbench.Row{
		Facts: serbench.Facts{
			Version:        serbench.GoVersion(),
			Writer:         "gob.NewEncoder, Encoder.Encode",
			Reader:         "gob.NewDecoder, Decoder.Decode",
			ReusesBuffer:   true,
			ValidatesInput: true,
			Exceptions: []string{"each payload carries its type definitions, and the reader " +
				"compiles them on the clock; a long gob stream pays for that only once"},
		},
		Typed: bind,
	})
}
