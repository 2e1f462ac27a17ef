// sonic, compiling its codecs in bind, writing into a reused buffer and reading without a copy.
package main

import (
	"log"
	"os"
	"reflect"
	"unsafe"

	"github.com/bytedance/sonic"
	"github.com/bytedance/sonic/encoder"

	"serbench/sdk/go/jsonvalue"
	"serbench/sdk/go/manual"
	"serbench/sdk/go/serbench"
)

var library = manual.Library[sonic.NoCopyRawMessage]{
	Marshal:   sonic.Marshal,
	Unmarshal: sonic.Unmarshal,
	Class:     manual.JSONClass,
}

func bind(root serbench.Root) serbench.Codec {
	if err := sonic.Pretouch(reflect.TypeOf(root.New())); err != nil {
		panic(serbench.Unsupported("%v", err))
	}
	var buffer []byte
	return serbench.Codec{
		Serialize: func(message any) ([]byte, error) {
			buffer = buffer[:0]
			err := encoder.EncodeInto(&buffer, message, 0)
			return buffer, err
		},
		Deserialize: func(input []byte) (any, error) {
			message := root.New()
			text := unsafe.String(unsafe.SliceData(input), len(input))
			return message, sonic.UnmarshalString(text, message)
		},
	}
}

// sonic silently falls back to encoding/json under a Go version that it does not know.
func requireJIT() {
	if sonic.APIKind != sonic.UseSonicJSON || encoder.EnableFallback {
		log.Fatalf("under Go %s, sonic would fall back to encoding/json", serbench.GoVersion())
	}
	for _, name := range []string{"SONIC_ENCODER_USE_VM", "SONIC_USE_OPTDEC"} {
		if os.Getenv(name) != "" {
			log.Fatalf("%s turns sonic's JIT off; unset it", name)
		}
	}
}

func main() {
	requireJIT()
	serbench.Serve(serbench.Row{
		Facts: serbench.Facts{
			Version:      serbench.ModuleVersion("github.com/bytedance/sonic"),
			Claims:       []string{"rfc8259"},
			Writer:       "encoder.EncodeInto",
			Reader:       "sonic.UnmarshalString",
			ReusesBuffer: true,
			BorrowsInput: true,
			// By default it does not check the characters of strings.
			ValidatesInput: false,
			Exceptions:     library.Reasons,
		},
		Typed: bind,
		Untyped: func(serbench.Map) serbench.Codec {
			withNumbers := sonic.Config{UseNumber: true}.Froze()
			return jsonvalue.Codec(bind(serbench.AnyRoot), withNumbers.Unmarshal)
		},
	})
}
