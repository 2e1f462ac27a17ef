package serbench;

/** A value that plain containers cannot hold: a date, a decimal, a symbol. */
public record Tagged(String name, Object value) {}
