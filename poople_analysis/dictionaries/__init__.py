"""From a catalog name or a file to a Dictionary."""
