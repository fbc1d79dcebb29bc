"""One file for each role, which says all that there is to say about it. The file's name is the role's name.

An edition lists the roles that it plays with, and says when their abilities resolve.
"""
