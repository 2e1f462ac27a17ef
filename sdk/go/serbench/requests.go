package serbench

import (
	"bytes"
	"encoding/binary"
	"io"
	"log"
	"maps"
	"os"
	"slices"
	"strings"
)

// Serve answers the core's requests for the row until they end.
func Serve(row Row) {
	requests, replies := os.NewFile(3, "requests"), os.NewFile(4, "replies")
	server := server{row: row}
	for reply := row.describe(); ; {
		frame := encodeValue(reply)
		Must(replies.Write(append(little.AppendUint32(nil, uint32(len(frame))), frame...)))
		var length uint32
		if binary.Read(requests, little, &length) != nil {
			return
		}
		frame = make([]byte, length)
		if _, err := io.ReadFull(requests, frame); err != nil {
			log.Fatalf("reading a request of %d bytes: %v", length, err)
		}
		reply = server.answer(ReadValue(frame).(Map))
	}
}

// A server keeps the pool encoded, and holds messages only for the write operation that ran last.
// The collector would otherwise mark the whole pool, on the clock, in every cycle.
type server struct {
	row Row
	// By the name of each operation.
	codecs   map[string]Codec
	payloads map[string][][]byte

	instances     [][]byte
	parseInstance func(encoded []byte) any
	messages      []any
	// The operation whose inputs `messages` are.
	messagesOperation string
}

func (s *server) answer(request Map) (reply Map) {
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case Failure:
			reply = Map{{"error", failure.kind}, {"reason", failure.reason}}
		default:
			panic(failure)
		}
	}()
	operation, _ := request.Get("operation").(string)
	switch op := request.Get("op"); {
	case op == "bind":
		return s.bind(request)
	case op == "load" && operation == "":
		s.instances, s.messages = getList[[]byte](request, "instances"), nil
		s.buildMessages("library/bytes/write", len(s.instances))
	case s.codecs[operation].Serialize == nil:
		panic(Fault("%v: expected a bound operation, got %q", op, operation))
	case op == "load":
		// Copies are aligned, as the buffers that a program reads into are.
		s.payloads[operation] = mapSlice(getList[[]byte](request, "payloads"), bytes.Clone)
	case op == "run":
		return s.run(operation, request)
	default:
		panic(Fault("op: expected bind, load or run, got %v", op))
	}
	return Map{}
}

func (s *server) bind(request Map) Map {
	*s = server{row: s.row, codecs: map[string]Codec{}, payloads: map[string][][]byte{}}
	name := request.Get("type").(string)
	if root, isTyped := Roots[name]; isTyped {
		codec := s.row.Typed(root)
		s.parseInstance = root.parseInstance
		s.addScope("library", codec)
		if codec.ToDomain != nil {
			s.addScope("end-to-end", includeConversions(codec))
		}
	} else if name == "*" && s.row.Untyped != nil {
		schema, _ := request.Get("schema").(Map)
		s.parseInstance = ReadValue
		s.addScope("library", s.row.Untyped(schema))
	} else {
		panic(Unsupported("the adapter does not support the type %q", name))
	}
	return Map{{"operations", slices.Collect(maps.Keys(s.codecs))}}
}

func (s *server) addScope(scope string, codec Codec) {
	s.codecs[scope+"/bytes/write"], s.codecs[scope+"/bytes/read"] = codec, codec
}

// includeConversions returns a codec that has ToMessage and ToDomain on the clock.
func includeConversions(codec Codec) Codec {
	return Codec{
		Serialize: func(domain any) ([]byte, error) {
			return codec.Serialize(codec.ToMessage(domain))
		},
		Deserialize: func(input []byte) (any, error) {
			message, err := codec.Deserialize(input)
			if err != nil {
				return nil, err
			}
			return codec.ToDomain(message), nil
		},
	}
}

// convert applies a codec's ToMessage or ToDomain, which may be nil.
func convert(conversion func(any) any, value any) any {
	if conversion == nil {
		return value
	}
	return conversion(value)
}

// buildMessages leaves the operation's first `count` inputs in s.messages, and releases the rest.
func (s *server) buildMessages(operation string, count int) {
	if operation != s.messagesOperation {
		s.messages, s.messagesOperation = nil, operation
	}
	for len(s.messages) < count {
		domain := s.parseInstance(s.instances[len(s.messages)])
		s.messages = append(s.messages, convert(s.codecs[operation].ToMessage, domain))
	}
	s.messages = slices.Delete(s.messages, count, len(s.messages))
}

func (s *server) run(operation string, request Map) Map {
	codec := s.codecs[operation]
	if strings.HasSuffix(operation, "/write") {
		lastIndex := slices.Max(append(getList[int64](request, "order"), -1))
		s.buildMessages(operation, min(int(lastIndex)+1, len(s.instances)))
		copyPayload := func(_ []any, payload []byte) []byte { return bytes.Clone(payload) }
		return runWindows(request, s.messages, codec.Serialize, copyPayload)
	}
	s.messages = nil
	overwrites := request.Get("overwrite").(bool)
	encodeMessage := func(payloads [][]byte, message any) []byte {
		if overwrites {
			for _, payload := range payloads {
				copy(payload, bytes.Repeat([]byte{0xA5}, len(payload)))
			}
		}
		return encodeValue(convert(codec.ToDomain, message))
	}
	return runWindows(request, s.payloads[operation], codec.Deserialize, encodeMessage)
}

func getList[T any](request Map, key string) []T {
	return mapSlice(request.Get(key).([]any), func(item any) T { return item.(T) })
}
