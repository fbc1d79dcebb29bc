"""Static files: one version for all of them, served so that a browser fetches each only once."""
