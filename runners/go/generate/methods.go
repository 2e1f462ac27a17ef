package main

import "strings"

// The wire tags with which a value of each class can start.
var wireTags = map[string]string{
	"bool": "tf", "number": "iud", "text": "sb", "list": "la", "map": "m",
}

// A union has at most one member of each class, and names its members by their kinds.
func getClass(member field) string {
	switch member.Name {
	case "bool":
		return "bool"
	case "string", "bytes", "enum":
		return "text"
	case "list", "array", "tuple":
		return "list"
	case "record", "map":
		return "map"
	}
	return "number"
}

// getManualReason names what struct tags cannot say about a message, if anything.
func (g *generator) getManualReason(owner message) string {
	switch {
	case g.methods == "":
		return ""
	case owner.Kind == "union":
		return "unions"
	case owner.Kind == "tuple" && g.asList == "":
		return "tuples of mixed types"
	case owner.Kind == "tuple":
		return ""
	}
	for _, member := range owner.Fields {
		if g.formatKey(member.Name) == "" {
			return "records with a key that no tag can spell"
		}
		if member.Omittable && g.isNullable(member.Element) {
			return "records with a field that may be both absent and null"
		}
	}
	return ""
}

func (g *generator) emitMarshalMethods(owner message, reason string) {
	g.reasons = append(g.reasons, reason)
	g.emit("func (v %s) Marshal%s() ([]byte, error) {", owner.Name, g.methods)
	switch owner.Kind {
	case "union":
		g.emit("return library.Marshal(v.getMember())\n}")
		g.emitGetMember(owner)
	case "tuple":
		g.emit("return library.Marshal([]any{%s})\n}", formatAddresses(owner))
	default:
		g.emitMarshalRecord(owner)
	}
	g.emit("func (v *%s) Unmarshal%s(data []byte) error {", owner.Name, g.methods)
	if owner.Kind == "tuple" {
		g.emit("return library.Tuple(data, %s)\n}", formatAddresses(owner))
		return
	}
	if owner.Kind == "union" {
		g.emit("return library.Union(data, func(key string) any {\nswitch key {")
	} else {
		g.emit("return library.Record(data, func(key string) any {\nswitch key {")
	}
	for _, member := range owner.Fields {
		switch {
		case owner.Kind == "union":
			g.emit("case %q: return manual.Allocate(&v.%s)", getClass(member), member.Pascal)
		case member.Omittable:
			g.emit("case %q: return manual.Allocate(&v.%s)", member.Name, member.Pascal)
		default:
			g.emit("case %q: return &v.%s", member.Name, member.Pascal)
		}
	}
	g.emit("}\nreturn nil\n})\n}")
}

func formatAddresses(owner message) string {
	var fields []string
	for _, member := range owner.Fields {
		fields = append(fields, "&v."+member.Pascal)
	}
	return strings.Join(fields, ", ")
}

func (g *generator) emitMarshalRecord(owner message) {
	g.emit("members := make(map[string]any, %d)", len(owner.Fields))
	for _, member := range owner.Fields {
		if member.Omittable {
			g.emit("if v.%s != nil { members[%q] = *v.%[1]s }", member.Pascal, member.Name)
		} else {
			g.emit("members[%q] = v.%s", member.Name, member.Pascal)
		}
	}
	g.emit("return library.Marshal(members)\n}")
}

// emitGetMember writes the method that returns the pointer that a union has set.
func (g *generator) emitGetMember(owner message) {
	g.emit("func (v *%s) getMember() any {", owner.Name)
	for _, member := range owner.Fields {
		g.emit("if v.%s != nil { return v.%[1]s }", member.Pascal)
	}
	g.emit("return nil\n}")
}

// emitUnionConverter implements hamba/avro's UnionConverter.
func (g *generator) emitUnionConverter(owner message) {
	g.emitGetMember(owner)
	g.emit("func (v *%s) ToAny() (any, error) { return v.getMember(), nil }", owner.Name)
	g.emit("func (v *%s) FromAny(payload any) error {", owner.Name)
	g.emit("switch member := payload.(type) {")
	for _, member := range owner.Fields {
		g.emit("case %s: v.%s = &member", g.formatElementType(member.Element), member.Pascal)
	}
	g.emit("}\nreturn nil\n}")
}
