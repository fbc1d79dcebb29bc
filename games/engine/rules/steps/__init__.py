"""The steps that turns are made of. An edition is a list of them, and a variant swaps one."""
