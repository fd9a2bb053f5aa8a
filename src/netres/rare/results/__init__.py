"""A finished curve: how it is stored and opened, what it can be asked, and how runs are pooled."""
