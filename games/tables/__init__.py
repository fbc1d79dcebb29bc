"""Live play: the services that change a table, its snapshots, story and views, the API and the sockets."""
