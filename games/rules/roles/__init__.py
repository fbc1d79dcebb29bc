"""One file for each role. An edition lists the roles that it plays with, and says when their abilities resolve."""
