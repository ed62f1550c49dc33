"""Puts the laws and cases into the wheel, with each code compiled and indexed, so that a first run parses no YAML."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COMPILE_ALL = """
from adjudicator import load
from adjudicator.lookup.loading import load_index
from adjudicator.rulebook.folders import built_in_codes
from adjudicator.training.loading import load_bank
for code in built_in_codes():
    load_index(load(code))
    load_bank(load(code))
"""


class CompileLaws(BuildHookInterface):
    def initialize(self, version, build_data):
        if version == "editable":
            return
        self.home = tempfile.TemporaryDirectory()
        environment = {**os.environ, "ADJUDICATOR_HOME": self.home.name}
        subprocess.run([sys.executable, "-B", "-c", COMPILE_ALL], cwd=self.root, env=environment, check=True)
        build_data["force_include"] |= {
            str(Path(self.root, "laws")): "adjudicator/laws",
            str(Path(self.root, "cases")): "adjudicator/cases",
            str(Path(self.home.name, "cache")): "adjudicator/compiled",
        }

    def finalize(self, version, build_data, artifact_path):
        if version != "editable":
            self.home.cleanup()
