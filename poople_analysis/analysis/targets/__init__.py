"""Every word as a target: `measures` ranks them, and `verdicts` judges one."""

from .measures import calendar_targets, longest_ladders, quick_to_rank, rank_targets
from .verdicts import sound_target, target_warnings

__all__ = [
    "calendar_targets",
    "longest_ladders",
    "quick_to_rank",
    "rank_targets",
    "sound_target",
    "target_warnings",
]
