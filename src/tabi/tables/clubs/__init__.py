"""A club as pure logic: who belongs and may do what, its results, and what they add up to."""
