"""Run notebooks and publish them as a folder of pages. Nothing here knows about words."""
