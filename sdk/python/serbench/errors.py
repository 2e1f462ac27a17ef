"""The ways in which a request fails. Any other exception is the adapter's fault."""

type Errors = tuple[type[Exception], ...]


class Failure(Exception):
    kind = "adapter"


class Rejected(Failure):
    """The library refused the input."""

    kind = "rejected"


class Mismatch(Failure):
    """What the library read does not fit the type."""

    kind = "mismatch"


class Unsupported(Failure):
    """The library cannot represent the value."""

    kind = "unsupported"
