// kelindar/binary, with an Encoder on a reused buffer.
package main

import (
	"bytes"

	"github.com/kelindar/binary"

	"serbench/sdk/go/serbench"
)

func bind(root serbench.Root) serbench.Codec {
	var buffer bytes.Buffer
	encoder := binary.NewEncoder(&buffer)
	return serbench.Codec{
		Serialize: func(message any) ([]byte, error) {
			buffer.Reset()
			err := encoder.Encode(message)
			return buffer.Bytes(), err
		},
		Deserialize: func(input []byte) (any, error) {
			message := root.New()
			return message, binary.Unmarshal(input, message)
		},
	}
}

func main() {
	serbench.Serve(serbench.Row{
		Facts: serbench.Facts{
			Version:      serbench.ModuleVersion("github.com/kelindar/binary"),
			Writer:       "Encoder.Encode",
			Reader:       "binary.Unmarshal",
			Positional:   true,
			ReusesBuffer: true,
			// It allocates whatever length the input states, and is meant for trusted peers.
			ValidatesInput: false,
		},
		Typed: bind,
	})
}
