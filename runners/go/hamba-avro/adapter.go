// hamba/avro on tagged structs, with a reused Writer and Reader.
package main

import (
	"math"
	"os"
	"reflect"

	"github.com/hamba/avro/v2"

	"serbench/sdk/go/serbench"
)

// One block with no byte count is how most libraries write an array, and is quickest. The default
// limit on a string, 1 MiB, would refuse data that serbench allows.
var config = avro.Config{
	BlockLength:            math.MaxInt32,
	DisableBlockSizeHeader: true,
	MaxByteSliceSize:       128 << 20,
}

func bind(api avro.API, schema avro.Schema, root serbench.Root) serbench.Codec {
	writer := avro.NewWriter(nil, 512, avro.WithWriterConfig(api))
	reader := avro.NewReader(nil, 0, avro.WithReaderConfig(api))
	return serbench.Codec{
		Serialize: func(message any) ([]byte, error) {
			writer.Reset(nil)
			writer.Error = nil
			writer.WriteVal(schema, message)
			return writer.Buffer(), writer.Error
		},
		Deserialize: func(input []byte) (any, error) {
			reader.Reset(input)
			reader.Error = nil
			message := root.New()
			reader.ReadVal(schema, message)
			return message, reader.Error
		},
	}
}

func bindTyped(root serbench.Root) serbench.Codec {
	// The file lists every named type. The runner starts in its build directory.
	var named avro.SchemaCache
	serbench.Must(avro.ParseBytesWithCache(serbench.Must(os.ReadFile("schema.avsc")), "", &named))
	schema := resolveSchema(named.Get(root.Name))
	api := config.Freeze()
	unionRegistry{api, map[string]reflect.Type{}}.register(schema, reflect.TypeOf(root.New()))
	return bind(api, schema, root)
}

func main() {
	serbench.Serve(serbench.Row{
		Facts: serbench.Facts{
			Version: serbench.ModuleVersion("github.com/hamba/avro/v2"),
			Claims:  []string{"1.11"},
			Options: []string{"DisableBlockSizeHeader",
				"BlockLength and MaxByteSliceSize raised"},
			Writer:         "Writer.WriteVal",
			Reader:         "Reader.ReadVal",
			Positional:     true,
			ReusesBuffer:   true,
			ValidatesInput: true,
		},
		Typed:   bindTyped,
		Untyped: bindUntyped,
	})
}
