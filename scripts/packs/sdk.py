"""Reads the resource types out of the npm archive of a Pulumi SDK, without running any of it."""

import re
import tarfile
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class PulumiType:
    token: str
    properties: frozenset[str]
    # The optional inputs that are always among the outputs.
    filled_in: frozenset[str]
    former_tokens: tuple[str, ...]

    @property
    def module(self) -> str:
        return self.token.split(":")[1].removeprefix("index")

    @property
    def name(self) -> str:
        return self.token.split(":")[2]

    def copies(self, other: "PulumiType") -> bool:
        """Whether this is the other type, or was published twice under its former token."""
        is_related = self is other or self.token in other.former_tokens or other.token in self.former_tokens
        return is_related and self.properties == other.properties


def read_sdk(archive: Path) -> list[PulumiType]:
    with tarfile.open(archive) as members:
        wanted = (member for member in members if member.name.endswith((".js", ".d.ts")))
        files = {member.name: file.read().decode() for member in wanted if (file := members.extractfile(member))}
    types = []
    for name, code in files.items():
        if token := re.search(r"__pulumiType = '([\w-]+:[^':]+:\w+)'", code):
            types.append(read_type(token[1], code, files[name.removesuffix(".js") + ".d.ts"]))
    return sorted(types, key=lambda pulumi: pulumi.token)


def read_type(token: str, code: str, declarations: str) -> PulumiType:
    properties = re.findall(r'resourceInputs\["(\w+)"\] =', code)
    always_output = re.findall(r"readonly (\w+): pulumi.Output<[\w.\[\]]+>;", declarations)
    optional = re.findall(r"^ +(\w+)\?: ", declarations.rpartition("export interface")[2], re.MULTILINE)
    former = re.findall(r'\{ type: "([^"]+)" \}', "".join(re.findall("aliasOpts = .*", code)))
    filled_in = frozenset(always_output) & frozenset(optional)
    return PulumiType(short(token), frozenset(properties), filled_in, tuple(map(short, former)))


def short(token: str) -> str:
    return re.sub("/[^:]*", "", token)
