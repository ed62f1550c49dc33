"""`adjudicator score`."""

import typer

from adjudicator.cli.commands.score.adjusted import artificial, damage
from adjudicator.cli.commands.score.one_table import contract, imps
from adjudicator.cli.commands.score.travellers import butler, matchpoints

score = typer.Typer(help="Contract scores, matchpoints, IMPs and adjusted scores for duplicate bridge.")

# A minus score must not be taken for an option.
for command in (contract, matchpoints, butler, imps, artificial):
    score.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})(command)
score.command()(damage)
