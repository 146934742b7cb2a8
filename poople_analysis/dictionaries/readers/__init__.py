"""From bytes to entries. An error's message goes on from the file's name, which comes first."""
