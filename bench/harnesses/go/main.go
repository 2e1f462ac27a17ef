// Times three libraries with package testing, called plainly, and prints the result as JSON.
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"testing"
	"unsafe"

	"github.com/bytedance/sonic"
	"github.com/bytedance/sonic/encoder"
	"github.com/fxamacker/cbor/v2"
	"google.golang.org/protobuf/proto"

	pb "serbench/document"
)

type document struct {
	ID     string `json:"id"`
	Status int32  `json:"status"`
	Meta   struct {
		Region  string `json:"region"`
		Version int32  `json:"version"`
	} `json:"meta"`
	Items []struct {
		Sku        string `json:"sku"`
		Qty        int32  `json:"qty"`
		PriceMinor int64  `json:"price_minor"`
	} `json:"items"`
}

var runs = flag.Int("runs", 5, "how many times to run each benchmark")

func exitOnError(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// The generated messages have JSON tags too.
func loadPool[T any]() (instances []*T) {
	text, err := os.ReadFile(flag.Arg(0))
	exitOnError(err)
	exitOnError(json.Unmarshal(text, &instances))
	return instances
}

// The heap is the size that serbench gives its rows, which sets how often the collector runs.
func makeBallast() []byte {
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return make([]byte, max(0, 16<<20-int(memory.HeapAlloc)))
}

func measureMedian[In any](inputs []In, call func(In)) float64 {
	defer runtime.KeepAlive(makeBallast())
	var times []float64
	for range *runs {
		result := testing.Benchmark(func(b *testing.B) {
			next := 0
			for b.Loop() {
				call(inputs[next])
				if next++; next == len(inputs) {
					next = 0
				}
			}
		})
		times = append(times, float64(result.T.Nanoseconds())/float64(result.N))
	}
	slices.Sort(times)
	return times[len(times)/2]
}

func measure[T any](write func(*T) []byte, read func([]byte, *T) error) map[string]float64 {
	writeTime := measureMedian(loadPool[T](), func(message *T) { write(message) })
	var payloads [][]byte
	for _, message := range loadPool[T]() {
		payloads = append(payloads, bytes.Clone(write(message)))
	}
	readTime := measureMedian(payloads, func(payload []byte) { exitOnError(read(payload, new(T))) })
	return map[string]float64{"ser_ns": writeTime, "deser_ns": readTime}
}

func main() {
	testing.Init()
	flag.Parse()
	var out []byte
	var buffer bytes.Buffer
	rows := map[string]any{}
	rows["sonic"] = measure(func(message *document) []byte {
		out = out[:0]
		exitOnError(encoder.EncodeInto(&out, message, 0))
		return out
	}, func(payload []byte, message *document) error {
		return sonic.UnmarshalString(unsafe.String(&payload[0], len(payload)), message)
	})
	rows["fxamacker-cbor"] = measure(func(message *document) []byte {
		buffer.Reset()
		exitOnError(cbor.MarshalToBuffer(message, &buffer))
		return buffer.Bytes()
	}, func(payload []byte, message *document) error {
		return cbor.Unmarshal(payload, message)
	})
	rows["protobuf"] = measure(func(message *pb.Document) []byte {
		var err error
		out, err = proto.MarshalOptions{}.MarshalAppend(out[:0], message)
		exitOnError(err)
		return out
	}, func(payload []byte, message *pb.Document) error {
		return proto.Unmarshal(payload, message)
	})
	exitOnError(json.NewEncoder(os.Stdout).Encode(map[string]any{
		"harness": "testing, " + runtime.Version(),
		"settings": fmt.Sprintf("median of %d runs of %v; GOMAXPROCS=%d, GOGC=%s, 16 MiB live",
			*runs, flag.Lookup("test.benchtime").Value, runtime.GOMAXPROCS(0), os.Getenv("GOGC")),
		"rows": rows,
	}))
}
