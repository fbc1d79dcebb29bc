"""What players are told about the rules: the roles, the rules in force, and the presets that a host chooses from."""
