"""The standard library's pickle, at its default protocol."""

import pickle

from serbench import PYTHON_VERSION, Codec, Facts, Root, Row, self_describing


def bind(root: Root) -> Codec:
    return self_describing(root, pickle.dumps, pickle.loads)


FACTS = Facts(
    version=PYTHON_VERSION,
    writer="pickle.dumps",
    reader="pickle.loads",
    # A pickle can run any code as it is read.
    validates_input=False,
)
ROWS = {"pickle": Row(FACTS, bind, (pickle.PickleError, EOFError, UnicodeDecodeError))}
