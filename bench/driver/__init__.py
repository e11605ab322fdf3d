"""Times ringproof beside its peers. Start it with bench/run."""
