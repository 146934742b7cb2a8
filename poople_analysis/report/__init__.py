"""Plan a run, execute its notebooks and publish them. Only `plan` and its helpers know words."""

# The rows on a page of a table, and the most that a public report gives of a licensed list.
DEFAULT_TOP = 20
