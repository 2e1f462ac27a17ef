package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

var scalars = map[string]string{
	"bool": "bool", "i32": "int32", "i64": "int64", "u64": "uint64", "f32": "float32",
	"f64": "float64", "timestamp": "int64", "string": "string", "bytes": "[]byte",
}

func (g *generator) hasKind(kind string, item element) bool {
	return item.Kind == "message" && g.messagesByName[item.Name].Kind == kind
}

// isNullable says whether an element is a wrapper around an optional.
func (g *generator) isNullable(item element) bool {
	return g.hasKind("wrapper", item) && g.messagesByName[item.Name].Fields[0].Shape == "optional"
}

func (g *generator) formatElementType(item element) string {
	switch {
	case g.Dialect == "avro" && item.Kind == "u64":
		return "serbench.Unsigned"
	case g.Dialect == "avro" && g.hasKind("union", item):
		return "*" + item.Name
	case g.hasKind("wrapper", item):
		wrapper := g.messagesByName[item.Name]
		return g.formatFieldType(wrapper, wrapper.Fields[0])
	case item.Kind == "message" || item.Kind == "enum":
		return item.Name
	}
	scalar, isKnown := scalars[item.Kind]
	if !isKnown {
		// Such as a shared record. The core does not bind a type that the row does not support.
		return "struct{}"
	}
	return scalar
}

func (g *generator) formatFieldType(owner message, member field) string {
	content := g.formatElementType(member.Element)
	switch {
	case member.Shape == "single":
		return content
	case member.Shape == "list":
		return "[]" + content
	case member.Shape == "map":
		return "map[string]" + content
	case g.Dialect == "avro" && g.hasKind("union", member.Element):
		return content
	case g.Dialect == "avro" && g.isNullable(member.Element):
		return "*" + member.Element.Name
	// gob drops a pointer to a zero value, unless that is a struct, and refuses nil in a container.
	case g.Dialect == "gob" && (owner.Kind == "wrapper" || !g.hasKind("record", member.Element)):
		return "serbench.Optional[" + content + "]"
	}
	return "*" + content
}

func (g *generator) emitEnum(declared enum) {
	if g.tag == "" {
		g.emit("type %s int32", declared.Name)
	} else {
		g.emit("type %s string", declared.Name)
	}
	// In a self-describing format the string is the symbol itself, and needs no shape.
	if g.methods != "" {
		return
	}
	var symbols, values []string
	for index, symbol := range declared.Symbols {
		value := strconv.Itoa(index)
		if g.Dialect == "avro" {
			value = strconv.Quote(symbol.Ident)
		}
		symbols, values = append(symbols, symbol.Name), append(values, declared.Name+"("+value+")")
	}
	g.registerShape(declared.Name, `Kind: "enum", Names: %#v, Values: []any{%s}`, symbols,
		strings.Join(values, ", "))
}

func (g *generator) registerShape(typeName, format string, arguments ...any) {
	g.emitInit("serbench.Shapes[reflect.TypeFor[%s]()] = serbench.Shape{%s}", typeName,
		fmt.Sprintf(format, arguments...))
}

func (g *generator) emitMessage(owner message) {
	// Only Avro gives a wrapper a record, between the absent and the null.
	if owner.Kind == "wrapper" && (g.Dialect != "avro" || owner.Fields[0].Shape != "optional") {
		return
	}
	var types, names []string
	var omittable []bool
	for _, member := range owner.Fields {
		types = append(types, g.formatFieldType(owner, member))
		omittable = append(omittable, member.Omittable)
		if owner.Kind == "union" {
			names = append(names, wireTags[getClass(member)])
		} else {
			names = append(names, member.Name)
		}
	}
	if owner.Kind == "tuple" && g.arrays && len(slices.Compact(slices.Clone(types))) == 1 {
		g.emit("type %s [%d]%s", owner.Name, len(types), types[0])
		return
	}
	reason := g.getManualReason(owner)
	g.emit("type %s struct {", owner.Name)
	for i, member := range owner.Fields {
		tag := ""
		if reason == "" {
			tag = g.formatTag(owner, member)
		}
		g.emit("%s %s %s", member.Pascal, types[i], tag)
	}
	if owner.Kind == "tuple" {
		g.emit("%s", g.asList)
	}
	g.emit("}")
	g.registerShape(owner.Name, "Kind: %q, Names: %#v, Omittable: %#v",
		owner.Kind, names, omittable)
	if reason != "" {
		g.emitMarshalMethods(owner, reason)
	} else if g.Dialect == "avro" && owner.Kind == "union" {
		g.emitUnionConverter(owner)
	}
}

// A user's key is quoted twice: within the tag, and again as the tag's literal.
func (g *generator) formatTag(owner message, member field) string {
	var content string
	switch {
	case g.Dialect == "avro" && owner.Kind == "wrapper":
		content = "value"
	case g.Dialect == "avro":
		content = member.Ident
	case g.tag == "" || owner.Kind != "record":
		return ""
	case member.Omittable:
		content = g.formatKey(member.Name) + ",omitempty"
	case member.Name == "-":
		content = "-,"
	default:
		content = g.formatKey(member.Name)
	}
	return strconv.Quote(fmt.Sprintf("%s:%q", g.tag, content))
}
