"""Copies of the levels that do without one choice, to show what that choice is worth."""

from dataclasses import replace

from rumpus import Choice, Match
from rumpus.games.carpetball.ai import strategy as throwing
from rumpus.games.carpetball.ai.styles import Style
from rumpus.games.move_or_shoot.ai.levels import PLANNING, SKILLS
from rumpus.games.move_or_shoot.ai.strategy import Turn


class _HeldToSpeeds:
    skill = throwing.SKILLS["regular"]
    shakiness = skill.shakiness
    style: Style

    def choose(self, match: Match) -> Choice:
        return throwing.choose(match.position, self.skill, match.seed, self.style)


class Gentle(_HeldToSpeeds):
    style = Style(power=(0, 3 / 8))


class FullPower(_HeldToSpeeds):
    style = Style(power=(1, 1))


class MovesWhenForced:
    planning = replace(PLANNING[-1], impatience=1000)

    def choose(self, match: Match) -> Choice:
        return Turn(match.position, SKILLS["expert"], match.seed, self.planning).plays()[0][0]
