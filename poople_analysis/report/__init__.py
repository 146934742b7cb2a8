"""Plan a run, execute its notebooks and publish them. Only `plan` and its helpers know words."""
