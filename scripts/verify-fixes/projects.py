"""A scratch project for each tool, driven through the tool's own command line."""

import json
import os
import subprocess
from pathlib import Path

PULUMI_PRELUDE = '''import pulumi


def Thing(name, opts=None, **inputs):
    """Takes snake_case arguments, as a generated SDK does."""
    camel = {key[0] + key.title().replace("_", "")[1:]: value for key, value in inputs.items()}
    return pulumi.CustomResource("local:index:Thing", name, camel, opts)


'''


def run(folder: Path, *command: str) -> str:
    settings = {"PULUMI_HOME": f"{folder}/home", "PULUMI_BACKEND_URL": f"file://{folder}", "PULUMI_CONFIG_PASSPHRASE": ""}
    done = subprocess.run(command, cwd=folder, env=os.environ | settings, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise RuntimeError(f"`{' '.join(command)}` failed:\n{done.stdout}{done.stderr}")
    return done.stdout


class Tofu:
    language = "hcl"

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def write(self, program: str) -> None:
        (self.folder / "main.tf").write_text(program, encoding="utf-8")

    def apply(self) -> None:
        run(self.folder, "tofu", "apply", "-auto-approve")

    def preview(self, form: str) -> str:
        text = run(self.folder, "tofu", "plan", "-no-color", "-out=plan")
        return text if form == "text" else run(self.folder, "tofu", "show", "-json", "plan")

    def has_changes(self) -> bool:
        """A move alone is not a change: its action is `no-op`."""
        changes = json.loads(self.preview("json"))["resource_changes"]
        return any(change["change"]["actions"] != ["no-op"] for change in changes)


class Pulumi:
    language = "python"

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        (folder / "Pulumi.yaml").write_text("name: shop\nruntime: python\n")
        run(folder, "pulumi", "stack", "init", "dev")

    def write(self, program: str) -> None:
        (self.folder / "__main__.py").write_text(PULUMI_PRELUDE + program, encoding="utf-8")

    def apply(self) -> None:
        run(self.folder, "pulumi", "up", "--yes", "--skip-preview")

    def preview(self, form: str) -> str:
        return run(self.folder, "pulumi", "preview", "--color=never", "--diff" if form == "text" else "--json")

    def has_changes(self) -> bool:
        return set(json.loads(self.preview("json"))["changeSummary"]) != {"same"}
