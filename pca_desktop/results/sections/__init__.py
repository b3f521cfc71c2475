"""The parts of the results. Each module gives one or two `Section`s, which `registry` lists."""
